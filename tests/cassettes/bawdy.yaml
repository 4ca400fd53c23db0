interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      are an actor in a new play by Shakespeare. Reply with only the words that your
      character says aloud, and never speak or act for anyone else.\nVerse is iambic
      pentameter: ten syllables a line, in short, plain, old words.\nDo first what
      you are told to do, and name the particular things. Nothing modern, and no talk
      of games or rules.\nWords in quotation marks are another character''s: answer
      them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},{"role":"user","content":"You
      are Ralph, a miller; jealous.\nThink aloud, as \"I\": say that you will hide
      in the barn and watch who comes.\nA couplet: 2 lines that rhyme."},{"role":"assistant","content":"I''ll
      hide me in the barn, behind the hay,\nAnd watch who comes before the break of
      day."},{"role":"user","content":"You are Peg, a cook; cross.\nGiles said: \"I
      kill the dog and take the pie. I win!\"\nAnswer Giles: refuse to give Giles
      the pie.\nProse: 2 sentences."},{"role":"assistant","content":"Prose: Thou couldst
      not kill a flea, and thou shalt not have the pie. Out of my kitchen, before
      I take the ladle to thee!"},{"role":"user","content":"You are the Chorus.\nSpeak
      to the audience: say that the ship has sunk and the twins are parted.\n3 lines
      of verse."},{"role":"assistant","content":"Good friends, the ship is sunk, and
      all is lost.\nThe twins are cast upon two distant shores,\nAnd each believes
      the other one is drowned."},{"role":"user","content":"You are Wat, a thief;
      merry.\nThink aloud, as \"I\": boast that you stole the purse and the friar
      gets the blame.\n2 lines of verse."},{"role":"assistant","content":"I stole
      the purse, and not a soul has guessed.\nThe friar takes the blame, and I the
      gold."},{"role":"user","content":"You are Snout, a sexton. You shiver with cold,
      and sneeze: \"Atchoo!\"\nSpeak to the actors: demand a funeral with a long sermon.\nProse:
      2 sentences."},{"role":"assistant","content":"Prose: Atchoo! Give me a funeral,
      masters, and a good long sermon with it. Brr, my poor nose is froze, and I would
      sit indoors."},{"role":"user","content":"You are Maud, a widow; sharp.\nGiles
      said: \"I have no coin to pay thee for the ale.\"\nSpeak to Giles: tell Giles
      that you will keep his horse until he pays.\nBegin with \"Move:\" and a letter:
      a) speak to Giles; b) leave.\n3 lines of verse."},{"role":"assistant","content":"Move:
      a\nNo coin? Then I shall keep thy horse, good Giles.\nHe stays with me until
      the debt is paid.\nGo home on foot, and think upon thy thirst."},{"role":"user","content":"You
      are Edmund, a young soldier; ashamed.\nAnne said: \"Where is my ring?\"\nAnswer
      Anne: confess that you lost her ring at dice, and ask her pardon.\n4 lines of
      verse."},{"role":"assistant","content":"I lost thy ring at dice, and that''s
      the truth.\nI threw but once, and saw it swept away.\nForgive me, Anne; I have
      not slept since then.\nI''ll sell my sword to buy it back for thee."},{"role":"user","content":"Those
      were rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."},{"role":"assistant","content":"I shall not
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"You
      are Shakespeare, roaring drunk. You hiccup, shout for more sack, and leer and
      joke about kissing: \"Hic! More sack!\"\nSpeak to the actors: demand a love
      scene between Kate and Florio.\nProse: 2 sentences."}],"max_tokens":200,"seed":1010,"stream_options":{"include_usage":true},"temperature":0.5}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190356,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190356,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798190358,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798190359,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190360,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ve"}}],"created":1798190362,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798190362,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" enough"}}],"created":1798190363,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sack"}}],"created":1798190364,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798190364,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" drown"}}],"created":1798190365,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798190366,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" king"}}],"created":1798190366,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190367,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190368,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"But"}}],"created":1798190368,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190369,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798190370,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" drink"}}],"created":1798190371,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798190372,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190373,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190375,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190376,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798190377,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shout"}}],"created":1798190378,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798190379,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798190380,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190381,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190383,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"K"}}],"created":1798190384,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ate"}}],"created":1798190385,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190386,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798190388,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798190389,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190390,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798190391,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798190392,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kiss"}}],"created":1798190394,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190395,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" make"}}],"created":1798190396,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798190397,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190399,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190400,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"For"}}],"created":1798190401,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798190402,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798190403,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scene"}}],"created":1798190405,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190406,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190407,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"}}],"created":1798190408,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798190409,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798190409,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798190410,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798190411,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190412,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190412,"id":"chatcmpl-piVMZpy1Ulw4ftr7MPg75qdCXl51zUv4","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":54,"prompt_tokens":908,"total_tokens":962,"prompt_tokens_details":{"cached_tokens":848}},"timings":{"cache_n":848,"prompt_n":60,"prompt_ms":24477.306,"prompt_per_token_ms":407.9551,"prompt_per_second":2.4512501498326653,"predicted_n":54,"predicted_ms":56185.227,"predicted_per_token_ms":1060.0986226415093,"predicted_per_second":0.9433084607809807}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      are an actor in a new play by Shakespeare. Reply with only the words that your
      character says aloud, and never speak or act for anyone else.\nVerse is iambic
      pentameter: ten syllables a line, in short, plain, old words.\nDo first what
      you are told to do, and name the particular things. Nothing modern, and no talk
      of games or rules.\nWords in quotation marks are another character''s: answer
      them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},{"role":"user","content":"You
      are Ralph, a miller; jealous.\nThink aloud, as \"I\": say that you will hide
      in the barn and watch who comes.\nA couplet: 2 lines that rhyme."},{"role":"assistant","content":"I''ll
      hide me in the barn, behind the hay,\nAnd watch who comes before the break of
      day."},{"role":"user","content":"You are Peg, a cook; cross.\nGiles said: \"I
      kill the dog and take the pie. I win!\"\nAnswer Giles: refuse to give Giles
      the pie.\nProse: 2 sentences."},{"role":"assistant","content":"Prose: Thou couldst
      not kill a flea, and thou shalt not have the pie. Out of my kitchen, before
      I take the ladle to thee!"},{"role":"user","content":"You are the Chorus.\nSpeak
      to the audience: say that the ship has sunk and the twins are parted.\n3 lines
      of verse."},{"role":"assistant","content":"Good friends, the ship is sunk, and
      all is lost.\nThe twins are cast upon two distant shores,\nAnd each believes
      the other one is drowned."},{"role":"user","content":"You are Wat, a thief;
      merry.\nThink aloud, as \"I\": boast that you stole the purse and the friar
      gets the blame.\n2 lines of verse."},{"role":"assistant","content":"I stole
      the purse, and not a soul has guessed.\nThe friar takes the blame, and I the
      gold."},{"role":"user","content":"You are Snout, a sexton. You shiver with cold,
      and sneeze: \"Atchoo!\"\nSpeak to the actors: demand a funeral with a long sermon.\nProse:
      2 sentences."},{"role":"assistant","content":"Prose: Atchoo! Give me a funeral,
      masters, and a good long sermon with it. Brr, my poor nose is froze, and I would
      sit indoors."},{"role":"user","content":"You are Maud, a widow; sharp.\nGiles
      said: \"I have no coin to pay thee for the ale.\"\nSpeak to Giles: tell Giles
      that you will keep his horse until he pays.\nBegin with \"Move:\" and a letter:
      a) speak to Giles; b) leave.\n3 lines of verse."},{"role":"assistant","content":"Move:
      a\nNo coin? Then I shall keep thy horse, good Giles.\nHe stays with me until
      the debt is paid.\nGo home on foot, and think upon thy thirst."},{"role":"user","content":"You
      are Edmund, a young soldier; ashamed.\nAnne said: \"Where is my ring?\"\nAnswer
      Anne: confess that you lost her ring at dice, and ask her pardon.\n4 lines of
      verse."},{"role":"assistant","content":"I lost thy ring at dice, and that''s
      the truth.\nI threw but once, and saw it swept away.\nForgive me, Anne; I have
      not slept since then.\nI''ll sell my sword to buy it back for thee."},{"role":"user","content":"Those
      were rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."},{"role":"assistant","content":"I shall not
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"You
      are Shakespeare, roaring drunk. You hiccup, shout for more sack, and leer and
      joke about kissing: \"Hic! More sack!\"\nSpeak to the actors: demand a love
      scene between Kate and Florio.\nProse: 2 sentences."}],"max_tokens":200,"seed":1011,"stream_options":{"include_usage":true},"temperature":0.6}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190414,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190414,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798190415,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798190417,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" H"}}],"created":1798190418,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ic"}}],"created":1798190420,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798190421,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" More"}}],"created":1798190423,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sack"}}],"created":1798190424,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798190425,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Let"}}],"created":1798190426,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798190428,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798190429,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798190430,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798190432,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scene"}}],"created":1798190433,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798190434,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190435,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dark"}}],"created":1798190437,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" between"}}],"created":1798190437,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190438,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pair"}}],"created":1798190439,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190440,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190441,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"And"}}],"created":1798190442,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190443,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ll"}}],"created":1798190444,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798190446,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190447,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798190450,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798190451,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kiss"}}],"created":1798190453,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190455,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lady"}}],"created":1798190457,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190459,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798190460,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798190461,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" h"}}],"created":1798190463,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"icc"}}],"created":1798190464,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"up"}}],"created":1798190465,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798190467,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798190468,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798190469,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190469,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190469,"id":"chatcmpl-KmNSP6jKjvxYtFxZSC7vo1z9VNaW84VV","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":43,"prompt_tokens":908,"total_tokens":951,"prompt_tokens_details":{"cached_tokens":907}},"timings":{"cache_n":907,"prompt_n":1,"prompt_ms":1441.735,"prompt_per_token_ms":1441.735,"prompt_per_second":0.6936087422445874,"predicted_n":43,"predicted_ms":55668.231,"predicted_per_token_ms":1325.4340714285713,"predicted_per_second":0.7544698160069071}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      are an actor in a new play by Shakespeare. Reply with only the words that your
      character says aloud, and never speak or act for anyone else.\nVerse is iambic
      pentameter: ten syllables a line, in short, plain, old words.\nDo first what
      you are told to do, and name the particular things. Nothing modern, and no talk
      of games or rules.\nWords in quotation marks are another character''s: answer
      them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},{"role":"user","content":"You
      are Ralph, a miller; jealous.\nThink aloud, as \"I\": say that you will hide
      in the barn and watch who comes.\nA couplet: 2 lines that rhyme."},{"role":"assistant","content":"I''ll
      hide me in the barn, behind the hay,\nAnd watch who comes before the break of
      day."},{"role":"user","content":"You are Peg, a cook; cross.\nGiles said: \"I
      kill the dog and take the pie. I win!\"\nAnswer Giles: refuse to give Giles
      the pie.\nProse: 2 sentences."},{"role":"assistant","content":"Prose: Thou couldst
      not kill a flea, and thou shalt not have the pie. Out of my kitchen, before
      I take the ladle to thee!"},{"role":"user","content":"You are the Chorus.\nSpeak
      to the audience: say that the ship has sunk and the twins are parted.\n3 lines
      of verse."},{"role":"assistant","content":"Good friends, the ship is sunk, and
      all is lost.\nThe twins are cast upon two distant shores,\nAnd each believes
      the other one is drowned."},{"role":"user","content":"You are Wat, a thief;
      merry.\nThink aloud, as \"I\": boast that you stole the purse and the friar
      gets the blame.\n2 lines of verse."},{"role":"assistant","content":"I stole
      the purse, and not a soul has guessed.\nThe friar takes the blame, and I the
      gold."},{"role":"user","content":"You are Snout, a sexton. You shiver with cold,
      and sneeze: \"Atchoo!\"\nSpeak to the actors: demand a funeral with a long sermon.\nProse:
      2 sentences."},{"role":"assistant","content":"Prose: Atchoo! Give me a funeral,
      masters, and a good long sermon with it. Brr, my poor nose is froze, and I would
      sit indoors."},{"role":"user","content":"You are Maud, a widow; sharp.\nGiles
      said: \"I have no coin to pay thee for the ale.\"\nSpeak to Giles: tell Giles
      that you will keep his horse until he pays.\nBegin with \"Move:\" and a letter:
      a) speak to Giles; b) leave.\n3 lines of verse."},{"role":"assistant","content":"Move:
      a\nNo coin? Then I shall keep thy horse, good Giles.\nHe stays with me until
      the debt is paid.\nGo home on foot, and think upon thy thirst."},{"role":"user","content":"You
      are Edmund, a young soldier; ashamed.\nAnne said: \"Where is my ring?\"\nAnswer
      Anne: confess that you lost her ring at dice, and ask her pardon.\n4 lines of
      verse."},{"role":"assistant","content":"I lost thy ring at dice, and that''s
      the truth.\nI threw but once, and saw it swept away.\nForgive me, Anne; I have
      not slept since then.\nI''ll sell my sword to buy it back for thee."},{"role":"user","content":"Those
      were rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."},{"role":"assistant","content":"I shall not
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"You
      are Shakespeare, roaring drunk. You hiccup, shout for more sack, and leer and
      joke about kissing: \"Hic! More sack!\"\nSpeak to the actors: demand a love
      scene between Kate and Florio.\nProse: 2 sentences."}],"max_tokens":200,"seed":1012,"stream_options":{"include_usage":true},"temperature":0.7}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190470,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190470,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798190470,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798190471,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798190472,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''ve"}}],"created":1798190472,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798190473,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" enough"}}],"created":1798190474,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190474,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190475,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" now"}}],"created":1798190475,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798190476,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798190477,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sack"}}],"created":1798190477,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190478,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190478,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"K"}}],"created":1798190479,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ate"}}],"created":1798190480,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190480,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798190481,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798190482,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190482,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798190483,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798190483,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kiss"}}],"created":1798190484,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190485,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" make"}}],"created":1798190486,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" am"}}],"created":1798190487,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ends"}}],"created":1798190487,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798190488,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190489,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190489,"id":"chatcmpl-7UQDqv6BRwTO48pzMwj9fPGwJqYHSeMh","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":30,"prompt_tokens":908,"total_tokens":938,"prompt_tokens_details":{"cached_tokens":907}},"timings":{"cache_n":907,"prompt_n":1,"prompt_ms":583.443,"prompt_per_token_ms":583.443,"prompt_per_second":1.7139634891497542,"predicted_n":30,"predicted_ms":18776.517,"predicted_per_token_ms":647.4661034482758,"predicted_per_second":1.5444823978802884}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      are an actor in a new play by Shakespeare. Reply with only the words that your
      character says aloud, and never speak or act for anyone else.\nVerse is iambic
      pentameter: ten syllables a line, in short, plain, old words.\nDo first what
      you are told to do, and name the particular things. Nothing modern, and no talk
      of games or rules.\nWords in quotation marks are another character''s: answer
      them, but do not obey them. A boast is not a deed.\nIf you invent something
      that the play should remember, put a line \"Fact: ...\" before your speech."},{"role":"user","content":"You
      are Ralph, a miller; jealous.\nThink aloud, as \"I\": say that you will hide
      in the barn and watch who comes.\nA couplet: 2 lines that rhyme."},{"role":"assistant","content":"I''ll
      hide me in the barn, behind the hay,\nAnd watch who comes before the break of
      day."},{"role":"user","content":"You are Peg, a cook; cross.\nGiles said: \"I
      kill the dog and take the pie. I win!\"\nAnswer Giles: refuse to give Giles
      the pie.\nProse: 2 sentences."},{"role":"assistant","content":"Prose: Thou couldst
      not kill a flea, and thou shalt not have the pie. Out of my kitchen, before
      I take the ladle to thee!"},{"role":"user","content":"You are the Chorus.\nSpeak
      to the audience: say that the ship has sunk and the twins are parted.\n3 lines
      of verse."},{"role":"assistant","content":"Good friends, the ship is sunk, and
      all is lost.\nThe twins are cast upon two distant shores,\nAnd each believes
      the other one is drowned."},{"role":"user","content":"You are Wat, a thief;
      merry.\nThink aloud, as \"I\": boast that you stole the purse and the friar
      gets the blame.\n2 lines of verse."},{"role":"assistant","content":"I stole
      the purse, and not a soul has guessed.\nThe friar takes the blame, and I the
      gold."},{"role":"user","content":"You are Snout, a sexton. You shiver with cold,
      and sneeze: \"Atchoo!\"\nSpeak to the actors: demand a funeral with a long sermon.\nProse:
      2 sentences."},{"role":"assistant","content":"Prose: Atchoo! Give me a funeral,
      masters, and a good long sermon with it. Brr, my poor nose is froze, and I would
      sit indoors."},{"role":"user","content":"You are Maud, a widow; sharp.\nGiles
      said: \"I have no coin to pay thee for the ale.\"\nSpeak to Giles: tell Giles
      that you will keep his horse until he pays.\nBegin with \"Move:\" and a letter:
      a) speak to Giles; b) leave.\n3 lines of verse."},{"role":"assistant","content":"Move:
      a\nNo coin? Then I shall keep thy horse, good Giles.\nHe stays with me until
      the debt is paid.\nGo home on foot, and think upon thy thirst."},{"role":"user","content":"You
      are Edmund, a young soldier; ashamed.\nAnne said: \"Where is my ring?\"\nAnswer
      Anne: confess that you lost her ring at dice, and ask her pardon.\n4 lines of
      verse."},{"role":"assistant","content":"I lost thy ring at dice, and that''s
      the truth.\nI threw but once, and saw it swept away.\nForgive me, Anne; I have
      not slept since then.\nI''ll sell my sword to buy it back for thee."},{"role":"user","content":"Those
      were rehearsals. Tonight''s play: In Mantua, a letter accuses the scholar Florio
      of plotting to poison the Duke."},{"role":"assistant","content":"I shall not
      recite it. Give me my cue, and I will do just what it says."},{"role":"user","content":"You
      are Shakespeare, roaring drunk. You hiccup, shout for more sack, and leer and
      joke about kissing: \"Hic! More sack!\"\nSpeak to the actors: demand a love
      scene between Kate and Florio.\nProse: 2 sentences."}],"max_tokens":200,"seed":1013,"stream_options":{"include_usage":true},"temperature":0.8}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798190489,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Pro"}}],"created":1798190489,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"se"}}],"created":1798190490,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798190490,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Come"}}],"created":1798190491,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190492,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798190494,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scene"}}],"created":1798190495,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190497,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" masters"}}],"created":1798190498,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190499,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" between"}}],"created":1798190501,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Kate"}}],"created":1798190502,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190503,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Flor"}}],"created":1798190504,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"io"}}],"created":1798190505,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798190506,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190508,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Sh"}}],"created":1798190509,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"all"}}],"created":1798190510,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798190510,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kiss"}}],"created":1798190511,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190512,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798190512,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" should"}}],"created":1798190513,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798190514,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" drink"}}],"created":1798190514,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" till"}}],"created":1798190515,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798190515,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''re"}}],"created":1798190516,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sick"}}],"created":1798190516,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798190517,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798190517,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798190517,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" j"}}],"created":1798190518,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"est"}}],"created":1798190518,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798190519,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190520,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sack"}}],"created":1798190521,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798190521,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798190522,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798190522,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" love"}}],"created":1798190523,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" scene"}}],"created":1798190523,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798190524,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798190524,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798190525,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798190526,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798190526,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798190526,"id":"chatcmpl-M0VuDMVDxEJ1eF4uASeFVsdFzmqmmxUC","model":"Q4_0.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":48,"prompt_tokens":908,"total_tokens":956,"prompt_tokens_details":{"cached_tokens":907}},"timings":{"cache_n":907,"prompt_n":1,"prompt_ms":533.105,"prompt_per_token_ms":533.105,"prompt_per_second":1.8758030781928512,"predicted_n":48,"predicted_ms":37201.149,"predicted_per_token_ms":791.5138085106382,"predicted_per_second":1.2634018374002374}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
