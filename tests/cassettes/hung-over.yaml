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
      "user", "content": "You are Shakespeare, hung over. Your head aches, and you
      beg for quiet: \"O, my head. Softly!\"\nSpeak to the actors. Your aim: order
      the actors to end the play quickly.\nProse: 2 sentences."}], "max_tokens": 220,
      "temperature": 0.3, "seed": 1212, "stream": true, "stream_options": {"include_usage":
      true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192166,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798192166,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798192167,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798192167,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" O"}}],"created":1798192168,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192168,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798192169,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798192169,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192169,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Soft"}}],"created":1798192170,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ly"}}],"created":1798192170,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798192171,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" End"}}],"created":1798192171,"id":"chatcmpl-RLWWYWDeEgxapPqs5Eb8l6UqcbOguRFu","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "user", "content": "You are Shakespeare, hung over. Your head aches, and you
      beg for quiet: \"O, my head. Softly!\"\nSpeak to the actors. Your aim: order
      the actors to end the play quickly.\nProse: 2 sentences."}], "max_tokens": 220,
      "temperature": 0.7, "seed": 1213, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192172,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798192172,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798192172,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798192173,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" O"}}],"created":1798192173,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192174,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798192174,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798192174,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192175,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798192175,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" aches"}}],"created":1798192176,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192176,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798192176,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798192177,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" beg"}}],"created":1798192177,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798192178,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" peace"}}],"created":1798192178,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192178,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" O"}}],"created":1798192179,"id":"chatcmpl-WKV8qqDvyybJnsoEcdT8XWi1gNuSef1x","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "user", "content": "You are Shakespeare, hung over. Your head aches, and you
      beg for quiet: \"O, my head. Softly!\"\nSpeak to the actors. Your aim: order
      the actors to end the play quickly.\nProse: 2 sentences."}], "max_tokens": 220,
      "temperature": 0.8, "seed": 1214, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.0}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192180,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798192180,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798192181,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798192181,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" O"}}],"created":1798192181,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798192182,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798192182,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798192183,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798192183,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pray"}}],"created":1798192184,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thee"}}],"created":1798192184,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192184,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798192185,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798192185,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sleep"}}],"created":1798192186,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192186,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798192186,"id":"chatcmpl-V8HDxd3GxECTMQSsy2QhoZYslkznXqdN","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "user", "content": "You are Shakespeare, hung over. Your head aches, and you
      beg for quiet: \"O, my head. Softly!\"\nSpeak to the actors. Your aim: order
      the actors to end the play quickly.\nProse: 2 sentences."}], "max_tokens": 220,
      "temperature": 0.9, "seed": 1215, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192188,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798192188,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798192188,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798192189,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" O"}}],"created":1798192190,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192190,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798192191,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798192191,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798192191,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798192192,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''m"}}],"created":1798192192,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dying"}}],"created":1798192193,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" from"}}],"created":1798192194,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798192194,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hang"}}],"created":1798192195,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798192195,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"over"}}],"created":1798192195,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798192196,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798192196,"id":"chatcmpl-0ZdtQ1hhTVzl2mDtw4qjKCstVCRNfo3m","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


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
      "user", "content": "You are Shakespeare, hung over. Your head aches, and you
      beg for quiet: \"O, my head. Softly!\"\nSpeak to the actors. Your aim: order
      the actors to end the play quickly.\nProse: 2 sentences."}], "max_tokens": 220,
      "temperature": 0.9, "seed": 1216, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 1.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798192197,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798192197,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798192198,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798192198,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" My"}}],"created":1798192199,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798192199,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192200,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798192201,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" aches"}}],"created":1798192202,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192202,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Let"}}],"created":1798192203,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798192204,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798192205,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798192206,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" play"}}],"created":1798192206,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798192207,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798192208,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"My"}}],"created":1798192208,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" head"}}],"created":1798192209,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192209,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798192209,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" aches"}}],"created":1798192210,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798192210,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798192211,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798192211,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" us"}}],"created":1798192212,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rest"}}],"created":1798192212,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192213,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" We"}}],"created":1798192213,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798192214,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798192214,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798192215,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798192215,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rend"}}],"created":1798192216,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ezvous"}}],"created":1798192216,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798192216,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798192217,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798192217,"id":"chatcmpl-TyTwK7pHIAnp10jHnsEIrPQcx2CiUdOE","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":36,"prompt_tokens":865,"total_tokens":901,"prompt_tokens_details":{"cached_tokens":864}},"timings":{"cache_n":864,"prompt_n":1,"prompt_ms":451.849,"prompt_per_token_ms":451.849,"prompt_per_second":2.2131287222058695,"predicted_n":36,"predicted_ms":19326.658,"predicted_per_token_ms":552.1902285714285,"predicted_per_second":1.810970111852758}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
