"Model-translated: {translation}": "由模型翻译：{translation}"
"<muted>From {from}. The right result:</muted> <b>{expected}</b>.": "<muted>来自：{from}。正确的结果：</muted><b>{expected}</b>。"
