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
      "user", "content": "You are the Playwright. You give brisk, kind orders to your
      actors.\nSpeak to the actors. Your aim: tell the players that in this scene
      Kate must get the truth out of Florio.\nProse: 2 sentences."}], "max_tokens":
      220, "temperature": 0.3, "seed": 808, "stream": true, "stream_options": {"include_usage":
      true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191916,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798191916,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798191916,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798191916,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Kate"}}],"created":1798191916,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" must"}}],"created":1798191916,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798191916,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191917,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" truth"}}],"created":1798191917,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798191917,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798191917,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798191917,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798191917,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191917,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" she"}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shall"}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"K"}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ate"}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" must"}}],"created":1798191918,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798191919,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191919,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" truth"}}],"created":1798191919,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798191919,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798191919,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798191919,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798191919,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191920,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191920,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" she"}}],"created":1798191920,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shall"}}],"created":1798191920,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191920,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191920,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191920,"id":"chatcmpl-o3iggxHCsXuKp8wY3yw1rEjv0TIY0MJo","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":34,"prompt_tokens":863,"total_tokens":897,"prompt_tokens_details":{"cached_tokens":809}},"timings":{"cache_n":809,"prompt_n":54,"prompt_ms":3312.38,"prompt_per_token_ms":61.34037037037037,"prompt_per_second":16.302477372765203,"predicted_n":34,"predicted_ms":4377.729,"predicted_per_token_ms":132.65845454545456,"predicted_per_second":7.538155057108377}}


        data: [DONE]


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
      "user", "content": "You are the Playwright. You give brisk, kind orders to your
      actors.\nSpeak to the actors. Your aim: tell the players that in this scene
      Kate must get the truth out of Florio.\nProse: 2 sentences."}, {"role": "assistant",
      "content": "Kate must get the truth out of Florio, and she shall."}], "max_tokens":
      220, "temperature": 0.7, "seed": 809, "stream": true, "stream_options": {"include_usage":
      true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191921,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191921,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Flor"}}],"created":1798191921,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798191921,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" must"}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" confess"}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" his"}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" plot"}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" against"}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Duke"}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191922,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Or"}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" play"}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fail"}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798191923,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" audience"}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrath"}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" r"}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ife"}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798191924,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191925,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191925,"id":"chatcmpl-JUxNWwadqxfIM9DqDzAjYRhi8lKlohTT","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":878,"total_tokens":906,"prompt_tokens_details":{"cached_tokens":863}},"timings":{"cache_n":863,"prompt_n":15,"prompt_ms":1045.322,"prompt_per_token_ms":69.68813333333333,"prompt_per_second":14.349645372430698,"predicted_n":28,"predicted_ms":3367.072,"predicted_per_token_ms":124.70637037037038,"predicted_per_second":8.018836544035887}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
