"""Chat with family and friends, and their feed of moments."""

from worldsim.services.common.messenger import ME as ME
from worldsim.services.common.messenger import Chat, Messenger, Post, Wall


class Moment(Post):
    pass


service = Messenger(
    "claw_wechat",
    "WeChat: chats and moments of family and friends",
    prefix="WC",
    chat=Chat,
    wall=Wall("moments", "moment", "post_moment", Moment, prefix="WXPYQ", comment_prefix="WXCMT"),
)

chats, messages, moments = service.chats, service.messages, service.posts
create_chat, list_chats, get_chat = service.create_chat, service.list_chats, service.get_chat
mute_chat, search_messages, send_message = service.mute_chat, service.search_messages, service.send_message
recall_message, receive_message = service.recall_message, service.receive_message
browse_moments, search_moments, get_moment = service.browse_posts, service.search_posts, service.get_post
like_moment, comment_moment, post_moment = service.like_post, service.comment_post, service.publish
receive_moment, receive_comment = service.receive_post, service.receive_comment
