window:
  original: "aea16b4b"
  text: "退货期限从 30 天改为 45 天。"
threshold:
  original: "10d04b71"
  text: "免运费的最低订单金额从 $50 改为 $75。"
hold:
  original: "af01332d"
  text: "自提订单的保留时间从 7 天改为 10 天。"
quote:
  original: "7b38dcb5"
  text: "安装报价的有效期从 30 天改为 60 天。"
deposit:
  original: "bda9c3c7"
  text: "定制家具的订金从 20% 改为 25%。"
student:
  original: "41bd8862"
  text: "学生折扣从 10% 改为 15%。"
trade:
  original: "9594fa05"
  text: "同行折扣从 20% 改为 30%。"
cancelling:
  original: "c53975c7"
  text: "取消定制商品的费用从 $25 改为 $35。"
assembly:
  original: "b7e22749"
  text: "组装服务的价格从 $40 改为 $55。"
removal:
  original: "74c78b1e"
  text: "回收旧床垫的价格从 $25 改为 $30。"
trial:
  original: "840c08d6"
  text: "床垫试睡期从 60 天改为 90 天。"
warranty:
  original: "a4c2e2ca"
  text: "床垫保修期从 10 年改为 12 年。"
cutoff:
  original: "6ccfdcd5"
  text: "次日达的下单截止时间从下午 2 点改为下午 3 点。"
cafe:
  original: "3c232a83"
  text: "咖啡厅的打烊时间从下午 4 点改为下午 5 点。"
chat:
  original: "b42207c3"
  text: "在线客服的开始时间从上午 8 点改为上午 7 点。"
damage:
  original: "5c3f21b8"
  text: "报告破损的时限从 48 小时改为 72 小时。"
cards:
  original: "0559769c"
  text: "礼品卡的有效期从两年改为五年。"
referral:
  original: "a3b8c709"
  text: "推荐朋友的奖励从 $10 改为 $15。"
monogram:
  original: "ee10b22b"
  text: "绣姓名首字母的价格从 $10 改为 $12。"
parking:
  original: "473df3c5"
  text: "免费停车时长从两小时改为三小时。"
vans:
  original: "476567c3"
  text: "自有货车的配送范围从 25 英里改为 40 英里。"
weight:
  original: "dd099968"
  text: "包裹的重量上限从 20 kg 改为 30 kg。"
club:
  original: "0cd7c5bd"
  text: "会员年费从 $40 改为 $45。"
match:
  original: "64a5e8ab"
  text: "保价期从 14 天改为 21 天。"
