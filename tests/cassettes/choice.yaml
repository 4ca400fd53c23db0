interactions:
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are Florio, a poor scholar; proud.\nSpeak to Hugh. Your
      aim: call Hugh a liar and defy him.\nBegin with \"Move:\" and a letter: a) challenge
      Hugh to a duel; b) only answer Hugh in words; c) leave the stage.\n3 lines of
      verse."}], "max_tokens": 150, "temperature": 0.3, "seed": 404, "stream": true,
      "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191828,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Move"}}],"created":1798191828,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798191828,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191828,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191829,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798191829,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798191829,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798191829,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thou"}}],"created":1798191829,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" art"}}],"created":1798191829,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191829,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" li"}}],"created":1798191830,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ar"}}],"created":1798191830,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191830,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hugh"}}],"created":1798191830,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191830,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191830,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191830,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" defy"}}],"created":1798191831,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798191831,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191831,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191831,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798191831,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798191831,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191831,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scholar"}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lie"}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191832,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191833,"id":"chatcmpl-ql5cbZ0uxXO0HE71lr1St5M48SQEO80l","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        '
    headers: &id001
      content-type:
      - text/event-stream
    status: &id002
      code: 200
      message: OK
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are Florio, a poor scholar; proud.\nSpeak to Hugh. Your
      aim: call Hugh a liar and defy him.\nBegin with \"Move:\" and a letter: a) challenge
      Hugh to a duel; b) only answer Hugh in words; c) leave the stage.\n3 lines of
      verse."}, {"role": "assistant", "content": "Move: a\nGist: Thou art a liar,
      Hugh, and I defy thee.\n"}], "max_tokens": 150, "temperature": 0.7, "seed":
      405, "stream": true, "stream_options": {"include_usage": true}, "presence_penalty":
      0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Th"}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ou"}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" art"}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" li"}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ar"}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191833,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hugh"}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" defy"}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191834,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Th"}}],"created":1798191835,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ou"}}],"created":1798191835,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hast"}}],"created":1798191835,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said"}}],"created":1798191835,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" what"}}],"created":1798191835,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191835,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" say"}}],"created":1798191835,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798191836,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798191836,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191836,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191836,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191836,"id":"chatcmpl-DZmBTkTmrT6ohgRbmqBOmW7BFcFi14NP","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":900,"total_tokens":926,"prompt_tokens_details":{"cached_tokens":899}},"timings":{"cache_n":899,"prompt_n":1,"prompt_ms":120.914,"prompt_per_token_ms":120.914,"prompt_per_second":8.27034090345204,"predicted_n":26,"predicted_ms":3155.946,"predicted_per_token_ms":126.23783999999999,"predicted_per_second":7.921555058293139}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are Florio, a poor scholar; proud.\nSpeak to Hugh. Your
      aim: call Hugh a liar and defy him.\nBegin with \"Move:\" and a letter: a) challenge
      Hugh to a duel; b) only answer Hugh in words; c) leave the stage.\n3 lines of
      verse."}, {"role": "assistant", "content": "Move: a\nGist: Thou art a liar,
      Hugh, and I defy thee.\nThou art a liar, Hugh, and I defy thee,\n"}], "max_tokens":
      150, "temperature": 0.7, "seed": 406, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191836,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798191836,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191836,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798191836,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" right"}}],"created":1798191836,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thou"}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" art"}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrong"}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hugh"}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191837,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191838,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191838,"id":"chatcmpl-gabiT1ETRLQrmfJ0OhokXmQ6l2wLoBaF","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":915,"total_tokens":928,"prompt_tokens_details":{"cached_tokens":914}},"timings":{"cache_n":914,"prompt_n":1,"prompt_ms":120.435,"prompt_per_token_ms":120.435,"prompt_per_second":8.303234109685722,"predicted_n":13,"predicted_ms":1514.682,"predicted_per_token_ms":126.2235,"predicted_per_second":7.922455010358609}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are Florio, a poor scholar; proud.\nSpeak to Hugh. Your
      aim: call Hugh a liar and defy him.\nBegin with \"Move:\" and a letter: a) challenge
      Hugh to a duel; b) only answer Hugh in words; c) leave the stage.\n3 lines of
      verse."}, {"role": "assistant", "content": "Move: a\nGist: Thou art a liar,
      Hugh, and I defy thee.\nThou art a liar, Hugh, and I defy thee,\n"}], "max_tokens":
      150, "temperature": 0.8, "seed": 407, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" if"}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thou"}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wilt"}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fight"}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798191838,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" away"}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191839,"id":"chatcmpl-5N65onAw2IPtml0RWuYf5qlDEBB8z0fW","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        '
    headers: *id001
    status: *id002
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are Florio, a poor scholar; proud.\nSpeak to Hugh. Your
      aim: call Hugh a liar and defy him.\nBegin with \"Move:\" and a letter: a) challenge
      Hugh to a duel; b) only answer Hugh in words; c) leave the stage.\n3 lines of
      verse."}, {"role": "assistant", "content": "Move: a\nGist: Thou art a liar,
      Hugh, and I defy thee.\nThou art a liar, Hugh, and I defy thee,\n"}], "max_tokens":
      150, "temperature": 0.9, "seed": 408, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer"}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798191840,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thy"}}],"created":1798191841,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stuff"}}],"created":1798191841,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191841,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191841,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191841,"id":"chatcmpl-VYAQuyvN7xCx4zhbpNithgNr62rh3V3M","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":915,"total_tokens":926,"prompt_tokens_details":{"cached_tokens":914}},"timings":{"cache_n":914,"prompt_n":1,"prompt_ms":125.187,"prompt_per_token_ms":125.187,"prompt_per_second":7.9880498773834345,"predicted_n":11,"predicted_ms":1332.471,"predicted_per_token_ms":133.2471,"predicted_per_second":7.504853764171978}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are Florio, a poor scholar; proud.\nSpeak to Hugh. Your
      aim: call Hugh a liar and defy him.\nBegin with \"Move:\" and a letter: a) challenge
      Hugh to a duel; b) only answer Hugh in words; c) leave the stage.\n3 lines of
      verse."}, {"role": "assistant", "content": "Move: a\nGist: Thou art a liar,
      Hugh, and I defy thee.\n"}], "max_tokens": 150, "temperature": 0.6, "seed":
      409, "stream": true, "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191841,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"H"}}],"created":1798191841,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ugh"}}],"created":1798191841,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191841,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thou"}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" art"}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" li"}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ar"}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798191842,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" defy"}}],"created":1798191843,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798191843,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191843,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191843,"id":"chatcmpl-5EnUJ7SBnWlpH6zWzgsPqWjCg4qdSUW6","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        '
    headers: *id001
    status: *id002
- request:
    body: '{"model": "SmolLM2-1.7B-Instruct", "messages": [{"role": "system", "content":
      "You are an actor in a new play by Shakespeare. Reply with only the words that
      your character says aloud, and never speak or act for anyone else.\nVerse is
      iambic pentameter: ten syllables a line, in short, plain, old words.\nBefore
      verse, put a line \"Gist: ...\" with what you mean in plain words. Do first
      what you are told to do, and name the particular things. Nothing modern, and
      no talk of games or rules.\nWords in quotation marks are another character''s:
      answer them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},
      {"role": "user", "content": "You are Ralph, a miller; jealous.\nThink aloud.
      Your aim: resolve to hide in my barn and watch who comes.\nA couplet: 2 lines
      that rhyme."}, {"role": "assistant", "content": "Gist: I will hide in my barn
      and watch who comes.\nI''ll hide me in the barn, behind the hay,\nAnd watch
      who comes before the break of day."}, {"role": "user", "content": "You are Peg,
      a cook; cross.\nGiles said: \"I kill the dog and take the pie. I win!\"\nAnswer
      Giles.\nProse: 2 sentences."}, {"role": "assistant", "content": "Prose: Thou
      couldst not kill a flea, and thou shalt not have the pie. Out of my kitchen,
      before I take the ladle to thee!"}, {"role": "user", "content": "You are the
      Chorus.\nSpeak to the audience. Your aim: tell how the ship sank and the twins
      were parted.\n3 lines of verse."}, {"role": "assistant", "content": "Gist: The
      ship sank, and the twins were parted.\nGood friends, the ship is sunk, and all
      is lost.\nThe twins are cast upon two distant shores,\nAnd each believes the
      other one is drowned."}, {"role": "user", "content": "You are Snout, a sexton.
      You shiver with cold, and sneeze: \"Atchoo!\"\nSpeak to the actors. Your aim:
      demand a funeral with a long sermon.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Prose: Atchoo! Give me a funeral, masters, and a good long sermon
      with it. Brr, my poor nose is froze, and I would sit indoors."}, {"role": "user",
      "content": "You are Maud, a widow; sharp.\nGiles said: \"Why is your hair so
      wet?\"\nAnswer Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles;
      b) leave.\n2 lines of verse."}, {"role": "assistant", "content": "Move: a\nGist:
      My hair is wet because I fell in the pond.\nMy hair is wet because I chased
      a goose,\nAnd followed her, head first, into the pond."}, {"role": "user", "content":
      "You are Edmund, a young soldier; ashamed.\nSpeak to Anne. Your aim: confess
      that I lost her ring at dice, and ask if she can pardon me.\n4 lines of verse."},
      {"role": "assistant", "content": "Gist: I lost your ring at dice. Can you pardon
      me?\nI lost thy ring at dice, and that''s the truth.\nI threw but once, and
      saw it swept away.\nCanst thou forgive the fool who did thee wrong?\nI''ll sell
      my sword to buy it back for thee."}, {"role": "user", "content": "Those were
      rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."}, {"role": "assistant", "content": "I shall
      not recite it. Give me my cue, and I will do just what it says."}, {"role":
      "user", "content": "You are Florio, a poor scholar; proud.\nSpeak to Hugh. Your
      aim: call Hugh a liar and defy him.\nBegin with \"Move:\" and a letter: a) challenge
      Hugh to a duel; b) only answer Hugh in words; c) leave the stage.\n3 lines of
      verse."}, {"role": "assistant", "content": "Move: a\nGist: Thou art a liar,
      Hugh, and I defy thee.\n"}], "max_tokens": 150, "temperature": 0.7, "seed":
      410, "stream": true, "stream_options": {"include_usage": true}, "presence_penalty":
      0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191843,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798191843,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" defy"}}],"created":1798191843,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798191843,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hugh"}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" challenge"}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fight"}}],"created":1798191844,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Come"}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" come"}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" us"}}],"created":1798191845,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" duel"}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shall"}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bite"}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191846,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Out"}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" play"}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" back"}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191847,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798191848,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" own"}}],"created":1798191848,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mind"}}],"created":1798191848,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798191848,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191848,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191848,"id":"chatcmpl-bvR9GnCEQUXePFyb7UOlOrEI48UdLWlY","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":900,"total_tokens":940,"prompt_tokens_details":{"cached_tokens":899}},"timings":{"cache_n":899,"prompt_n":1,"prompt_ms":128.674,"prompt_per_token_ms":128.674,"prompt_per_second":7.771577785722057,"predicted_n":40,"predicted_ms":4976.607,"predicted_per_token_ms":127.60530769230769,"predicted_per_second":7.83666461908686}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
