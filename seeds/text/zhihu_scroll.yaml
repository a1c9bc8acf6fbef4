zhihu_scroll_searches:
  - living abroad
  - <neck pain|sleep>
  - <rice cooker|noodles>
  - <parents|pension>
  - moving back
  - <novel|documentary>
  - <persona.city>
  - <English|small talk>
