description: The persona's colleagues in China, the Feishu groups that they share, and the doc that says who does what.
every: once
with:
  boss: {text: <Qiu Jianhong|Luo Weimin|Pan Shufen>}
  maker: {text: <Tang Zhiyuan|Geng Haoran|Shao Lei>}
  design: {text: <Mo Xiaoqing|Yin Ruoxi|Kang Yutong>}
  quality: {text: <Fu Lina|Niu Jiahui|Lan Ping>}
  ops: {text: <Zou Kai|Ji Wenbo|Tian Siqi>}
  money: {text: <Hao Meiling|Rao Yan|Bai Huimin>}
  admin: {text: <Xiong Tingting|Ke Jing|Miao Dan>}
  firm: {pick: feishu_groups_firms}
rounds:
  - do:
      - claw_feishu_create_group:
          {name: <firm.making>, owner: <maker>, members: [<boss>, <design>, <quality>, <ops>],
           announcement: <firm.announcement>}
        as: making
      - claw_feishu_create_group: {name: <firm.running>, owner: <ops>, members: [<boss>, <maker>, <quality>, <money>]}
        as: running
      - claw_feishu_create_group:
          {name: <firm.everyone>, owner: <admin>, members: [<boss>, <maker>, <design>, <quality>, <ops>, <money>]}
        as: everyone
      - claw_feishu_receive_doc: {group_id: <everyone>, author: <admin>, title: Who does what, content: <firm.roles>}
        as: roles
