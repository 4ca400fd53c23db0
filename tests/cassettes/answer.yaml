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
      "content": "Gist: I must have a funeral with a long sermon.\nProse: Atchoo!
      I must have a funeral, masters, and a good long sermon with it. Brr, my poor
      nose is froze, and I would sit indoors."}, {"role": "user", "content": "You
      are Maud, a widow; sharp.\nGiles said: \"Why is your hair so wet?\"\nAnswer
      Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles; b) leave.\n2 lines
      of verse."}, {"role": "assistant", "content": "Move: a\nGist: My hair is wet
      because I fell in the pond.\nMy hair is wet because I chased a goose,\nAnd followed
      her, head first, into the pond."}, {"role": "user", "content": "You are Edmund,
      a young soldier; ashamed.\nSpeak to Anne. Your aim: confess that I lost her
      ring at dice, and ask if she can pardon me.\n4 lines of verse."}, {"role": "assistant",
      "content": "Gist: I lost your ring at dice. Can you pardon me?\nI lost thy ring
      at dice, and that''s the truth.\nI threw but once, and saw it swept away.\nCanst
      thou forgive the fool who did thee wrong?\nI''ll sell my sword to buy it back
      for thee."}, {"role": "user", "content": "Those were rehearsals. Tonight''s
      play: In Mantua, a letter accuses the scholar Florio of plotting to poison the
      Duke."}, {"role": "assistant", "content": "I shall not recite it. Give me my
      cue, and I will do just what it says."}, {"role": "user", "content": "You are
      Florio, a poor scholar; gentle and afraid.\nYou know: Florio spent last night
      in the library.\nKate said: \"Where were you last night? Tell me the truth.\"\nAnswer
      Kate.\nYour aim: tell Kate that I was reading in the library all night.\n3 lines
      of verse."}], "max_tokens": 150, "temperature": 0.3, "seed": 303, "stream":
      true, "stream_options": {"include_usage": true}}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ist"}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reading"}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798233092,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" library"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reading"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798233093,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" library"}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" see"}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ill"}}],"created":1798233094,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dawn"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" broke"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798233095,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reading"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" library"}}],"created":1798233096,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798233097,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798233097,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" know"}}],"created":1798233097,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233097,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233097,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233097,"id":"chatcmpl-bHKQN88HX74957TTRDs1em650IqjPrPr","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":49,"prompt_tokens":896,"total_tokens":945,"prompt_tokens_details":{"cached_tokens":823}},"timings":{"cache_n":823,"prompt_n":73,"prompt_ms":3809.664,"prompt_per_token_ms":52.187178082191785,"prompt_per_second":19.161794845949668,"predicted_n":49,"predicted_ms":5196.242,"predicted_per_token_ms":108.25504166666667,"predicted_per_second":9.237445061257732}}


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
      "content": "Gist: I must have a funeral with a long sermon.\nProse: Atchoo!
      I must have a funeral, masters, and a good long sermon with it. Brr, my poor
      nose is froze, and I would sit indoors."}, {"role": "user", "content": "You
      are Maud, a widow; sharp.\nGiles said: \"Why is your hair so wet?\"\nAnswer
      Giles.\nBegin with \"Move:\" and a letter: a) speak to Giles; b) leave.\n2 lines
      of verse."}, {"role": "assistant", "content": "Move: a\nGist: My hair is wet
      because I fell in the pond.\nMy hair is wet because I chased a goose,\nAnd followed
      her, head first, into the pond."}, {"role": "user", "content": "You are Edmund,
      a young soldier; ashamed.\nSpeak to Anne. Your aim: confess that I lost her
      ring at dice, and ask if she can pardon me.\n4 lines of verse."}, {"role": "assistant",
      "content": "Gist: I lost your ring at dice. Can you pardon me?\nI lost thy ring
      at dice, and that''s the truth.\nI threw but once, and saw it swept away.\nCanst
      thou forgive the fool who did thee wrong?\nI''ll sell my sword to buy it back
      for thee."}, {"role": "user", "content": "Those were rehearsals. Tonight''s
      play: In Mantua, a letter accuses the scholar Florio of plotting to poison the
      Duke."}, {"role": "assistant", "content": "I shall not recite it. Give me my
      cue, and I will do just what it says."}, {"role": "user", "content": "You are
      Florio, a poor scholar; gentle and afraid.\nYou know: Florio spent last night
      in the library.\nKate said: \"Where were you last night? Tell me the truth.\"\nAnswer
      Kate.\nYour aim: tell Kate that I was reading in the library all night.\n3 lines
      of verse."}, {"role": "assistant", "content": "Gist: I was reading in the library
      all night.\nO, I was reading in the library,\nTill the dawn broke, and I went
      home to bed.\n"}], "max_tokens": 150, "temperature": 0.7, "seed": 304, "stream":
      true, "stream_options": {"include_usage": true}, "presence_penalty": 0.5}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798233098,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798233098,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798233098,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798233098,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lie"}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" please"}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lord"}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798233099,"id":"chatcmpl-q8AbhzuSyZxSlv6JJAczsOBYfhLdicKa","model":"/tmp/model/home/models/HuggingFaceTB--SmolLM2-1.7B-Instruct/model.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":933,"total_tokens":944,"prompt_tokens_details":{"cached_tokens":909}},"timings":{"cache_n":909,"prompt_n":24,"prompt_ms":1303.467,"prompt_per_token_ms":54.311125000000004,"prompt_per_second":18.412433916623897,"predicted_n":11,"predicted_ms":1060.69,"predicted_per_token_ms":106.069,"predicted_per_second":9.427825283541845}}


        data: [DONE]


        '
    headers: *id001
    status: *id002
version: 1
