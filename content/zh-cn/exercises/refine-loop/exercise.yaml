original: "d28b9136c0cd"
title: 把循环闭合起来
brief: 起始代码看也不看就发布了初稿。请检查每份草稿，连同修改意见一起退回，直到通过为止。写满三稿还不行，就返回 null，把这项工作交给编辑。
goals:
  - goal: 至少发布 {n} 篇合格的描述
  - goal: 带着问题发布的描述：{n} 篇
hints:
  - "`writePrompt` 的第二个参数是上一稿和它的修改意见。"
  - 先运行 `rulesBroken`。它不花钱，又精确，而且评审只见过通过了它的草稿。
  - 第三轮之后仍有修改意见的草稿，不得发布。
why: 代码能查的都由代码来查，只把那个必须靠阅读的问题交给模型。轮数到了上限，得有专门的结局。如果照样发布最后一稿，检查就白做了。收益几乎全部来自代码检查。评审拦下了一篇瞒着缺点的描述，也退回了一份好草稿，代价是几乎每件商品都多一次调用。
comments:
  Returns the draft to publish, or null to hand it to an editor.: 返回要发布的草稿；返回 null 则交给编辑。
  What a description is written from.: 撰写描述所依据的资料。
  A draft, and what to mend in it.: 一份草稿，以及其中要修改的地方。
  The prompt for a first draft, or with `last` for a revision.: 写初稿的提示词；传入 `last` 则是写修改稿的提示词。
  Asks the model for a draft.: 向模型要一份草稿。
  A critique for each brand rule that code can check and that the draft breaks.: 在代码能检查的品牌规则中，草稿每违反一条，就给出一条修改意见。
  Asks a model whether the draft admits the drawback. Gives one critique if it does not.: 问模型草稿有没有如实说明缺点。如果没有，就给出一条修改意见。
  What a model is sent. A recording fits only the very prompt that was recorded.: 发给模型的内容。录制数据只适用于和录制时一字不差的提示词。
