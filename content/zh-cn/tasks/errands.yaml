e1:
  original: "a0d92b9a"
  text: "取消 732。订购 23 个杯子（mugs）、7 个相框（frames）和 33 个托盘（trays），并把托盘的事告诉 Noor。然后订购 4 条毛巾（towels），取消 733。"
e2:
  original: "0aa184e0"
  text: "撤掉订单 756。货架上缺 40 个盘子（plates）、11 个杯子（mugs）、19 块地毯（rugs）和 29 盏灯（lamps）。731 也撤掉，再加 9 个相框（frames）。"
e3:
  original: "734ae8a9"
  text: "买 5 个篮子（baskets）和 12 个相框（frames），相框的事跟 Noor 提一下。买 23 个杯子（mugs），取消 774，买 8 个盘子（plates），再取消 756。"
e4:
  original: "fe7a8603"
  text: "周一要办的：订购 15 个挂钩（hooks），取消 756，订购 8 个钟（clocks）和 37 个花瓶（vases），把钟的事告诉 Noor，然后订购 30 个杯子（mugs）和 13 面镜子（mirrors）。"
e5:
  original: "eed3b4e9"
  text: "订购 6 个盘子（plates）和 15 盏灯（lamps）。取消 741。订购 35 个托盘（trays），取消 733，最后订 23 个花瓶（vases）。"
  why: "订单 741 已经发货。"
e6:
  original: "b2bdeaa4"
  text: "取消 732，订购 31 条毛巾（towels）。774、741 和 731 我们不要了，也一并取消。"
  why: "订单 741 已经发货。"
e7:
  original: "c2dd9574"
  text: "取消 795 和 731，然后订购 19 把椅子（chairs）、26 个篮子（baskets）和 20 个相框（frames）。"
  why: "订单 795 已经发货，椅子也售罄了。"
e8:
  original: "ba79aa23"
  text: "订单 795 和 741 下错了，两个都取消。进 13 盏灯（lamps）和 10 个挂钩（hooks）。顺便把 756 也取消。"
  why: "795 和 741 都已经发货，所以 Ines 会收到两条留言。"
e9:
  original: "f39c748b"
  text: "样样都快没了：订购 21 个篮子（baskets）、28 个相框（frames）和 12 把勺子（spoons）。取消 768。订购 11 条毛巾（towels），并告诉 Noor 一声。取消 774。"
  why: "订单 768 已经发货。"
e10:
  original: "4a860058"
  text: "取消 789，然后订购 26 把勺子（spoons）、38 支蜡烛（candles）、10 个盘子（plates）、13 条毛巾（towels）和 34 个挂钩（hooks）。"
  why: "蜡烛售罄了，于是中途多出两件差事。"
e11:
  original: "3519d76c"
  text: "春季陈列要用 20 个盒子（boxes）、36 个托盘（trays）、29 个碗（bowls）、17 个相框（frames）和 12 个篮子（baskets）。"
  why: "盒子售罄了，于是一开头就多出两件差事。"
e12:
  original: "859e5872"
  text: "订购 4 个相框（frames）。取消 732 和 740。把相框的事告诉 Noor，然后取消 768。"
  why: "740 和 768 都已经发货，所以 Ines 会收到两条留言。"
e13:
  original: "a9e96efa"
  text: "能不能取消 789，订购 24 个靠垫（cushions）、10 个花瓶（vases）和 15 幅窗帘（curtains），再把花瓶的事告诉 Noor？"
  why: "靠垫和窗帘都售罄了，各多出两件差事。"
e14:
  original: "6f466d6a"
  text: "取消 741、774、733 和 789。这笔钱拿去买 32 个相框（frames）。"
  why: "订单 741 已经发货。"
e15:
  original: "1565ce1b"
  text: "订购 2 条盖毯（throws）和 35 个相框（frames）。如果盖毯有货，就订购 38 条毛巾（towels）来配。另外订购 2 面镜子（mirrors）和 8 个碗（bowls）。"
  why: "盖毯售罄了，所以毛巾必须从清单上去掉。"
e16:
  original: "086f2ebe"
  text: "订购 39 幅窗帘（curtains）；只有订成了，才订 40 个杯子（mugs）。取消 732。订购 39 个挂钩（hooks），把挂钩的事告诉 Noor，再进 40 个花瓶（vases）和 17 个盘子（plates）。"
  why: "窗帘售罄了，所以杯子必须从清单上去掉。"
e17:
  original: "0ea2377c"
  text: "取消 774，订购 23 把椅子（chairs）。如果订到了椅子，就订购 24 个杯子（mugs）。不管怎样，都要订购 35 块地毯（rugs），取消 731，再订购 5 条毛巾（towels）。"
  why: "椅子售罄了，所以杯子必须从清单上去掉。"
e18:
  original: "4ab80f87"
  text: "订购 6 支蜡烛（candles）。只要蜡烛没售罄，就再订购 26 把勺子（spoons）。然后订购 2 个篮子（baskets），取消 774，订购 16 个盘子（plates），取消 756。"
  why: "蜡烛售罄了，所以勺子必须从清单上去掉。"
e19:
  original: "03e953b3"
  text: "订购 15 支蜡烛（candles），取消 733 和 774，并把 774 的事告诉 Noor。如果蜡烛售罄了，就取消 789。然后取消 756，订购 11 把勺子（spoons）。"
  why: "蜡烛售罄了，所以必须取消 789。"
e20:
  original: "506efa48"
  text: "订购 28 个盒子（boxes）和 34 把勺子（spoons）。如果没有盒子，就再订购 16 个花瓶（vases）。订购 36 个碗（bowls），并把碗的事告诉 Noor。"
  why: "盒子售罄了，所以花瓶也要订。"
