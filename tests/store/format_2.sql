PRAGMA application_id = 1398033748;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE losses (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        deal INTEGER NOT NULL,
        decisions INTEGER NOT NULL,
        loss REAL NOT NULL,
        PRIMARY KEY (match_id, seat, deal)
    ) WITHOUT ROWID;
INSERT INTO "losses" VALUES('wd34hsnrwif3k9',0,1,8,1.23250472583186276853e-01);
CREATE TABLE match_players (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        updated REAL NOT NULL,
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "match_players" VALUES('2kbiqj242xjwpb',2,'0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1.79890736116803884509e+09);
INSERT INTO "match_players" VALUES('49khnhzs4493ks',1,'0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1.79890736148570489884e+09);
INSERT INTO "match_players" VALUES('uhsrdg83a7wzkz',1,'0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1.79890736211512041091e+09);
INSERT INTO "match_players" VALUES('rj9cfazk49jec4',1,'0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1.79890736233510303496e+09);
INSERT INTO "match_players" VALUES('9z93ma946x4k6n',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79890736035828280444e+09);
INSERT INTO "match_players" VALUES('ur3fuv6hy3vnca',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79890736051670932765e+09);
INSERT INTO "match_players" VALUES('2kbiqj242xjwpb',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79890736116803884509e+09);
INSERT INTO "match_players" VALUES('uhsrdg83a7wzkz',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79890736211512041091e+09);
INSERT INTO "match_players" VALUES('wd34hsnrwif3k9',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79890736298073768617e+09);
INSERT INTO "match_players" VALUES('xzsgtysn87wpab',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79890736466552233693e+09);
INSERT INTO "match_players" VALUES('2kbiqj242xjwpb',3,'9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae',1.79890736116803884509e+09);
INSERT INTO "match_players" VALUES('rj9cfazk49jec4',0,'9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae',1.79890736233510303496e+09);
INSERT INTO "match_players" VALUES('9z93ma946x4k6n',1,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1.79890736035828280444e+09);
INSERT INTO "match_players" VALUES('ur3fuv6hy3vnca',1,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1.79890736051670932765e+09);
INSERT INTO "match_players" VALUES('2kbiqj242xjwpb',1,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1.79890736116803884509e+09);
INSERT INTO "match_players" VALUES('49khnhzs4493ks',0,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1.79890736148570489884e+09);
CREATE TABLE matches (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        levels TEXT NOT NULL,
        from_position INTEGER NOT NULL,
        over INTEGER NOT NULL,
        winner INTEGER,
        resigned INTEGER,
        record TEXT NOT NULL
    );
INSERT INTO "matches" VALUES('9z93ma946x4k6n','gilten','[null, null]',0,1,1,NULL,'{"format":"stammtisch","version":1,"game":"gilten","options":{"players":2,"target":11,"showdown":"open"},"match":{"first_dealer":0,"deals":[{"deck":"L9 LK E9 ST E8 EU L8 HU EK ET LA LO EO S9 H7 HT LT HA LU SU S8 E7 SA HK L7 SK H9 S7 HO H8 EA SO","score":[0,0],"steps":["1 E8","0 E9","0 ET","1 EU","1 L8","0 EK","1 L9","0 HU"]},{"deck":"L8 LK HO SK SO ST L7 HU SU LT E8 LU EA H9 S8 LA EO HA EK H8 L9 E9 EU S7 S9 ET LO HT HK E7 H7 SA","steps":["0 L7","1 LT","1 HU","0 L8","1 HO","0 LK"]},{"deck":"ST EK E9 HK S8 L9 SK E8 H9 LO ET LK HU L7 HT L8 H7 SO H8 EA EO E7 EU HO HA S7 LA LU SU SA LT S9","steps":["1 EK","0 E8","1 L9","0 E9","0 LO","1 S8","0 H9","1 ST"]},{"deck":"L7 HO H9 SO HA HK H8 E7 HU EO L8 SU LK ST HT LU LO SA LA ET SK EK LT S7 E8 EA E9 S8 S9 L9 H7 EU","steps":["0 L7","1 E7","0 H8","1 H9","1 EO","0 HO","1 HU","0 HK","0 HA","1 SO"]},{"deck":"L8 H9 S8 HU LA EK LK EO SU LO S7 ST EU EA H7 L7 SA LT HO H8 E7 SO HA S9 HT L9 LU E8 ET HK SK E9","steps":["1 EK","0 EO","1 L8","0 LO","0 HU","1 H9","0 S8","1 LK"]},{"deck":"L7 ST E7 HT S7 S8 S9 LT L8 EK HA E8 E9 EA EU LK LU LA SU SO H9 L9 H7 ET H8 HK SA SK LO EO HU HO","steps":["0 L7","1 L8","1 E7","0 S7","1 EK","0 S8"]},{"deck":"E9 EU LT HA SO SK HO S9 LK L8 H8 HT LO LU S8 HK SU L7 H7 E7 E8 L9 ST EO ET HU LA EA EK SA H9 S7","steps":["1 E9","0 L8","1 EU","0 LT","1 HO","0 HA","0 LK","1 SO","0 S9","1 SK"]}]}}');
INSERT INTO "matches" VALUES('ur3fuv6hy3vnca','gilten','[null, null]',0,0,NULL,NULL,'{"format":"stammtisch","version":1,"game":"gilten","options":{"players":2,"target":11,"showdown":"open"},"match":{"first_dealer":0,"deals":[{"deck":"L9 HO E8 EK LT EU S8 HA L7 LK ET SA H9 E9 HT SU HK LA LO ST SK H7 EO SO L8 S7 HU E7 H8 LU EA S9","score":[0,0],"steps":["1 EU","0 E8","1 L9","0 EK","0 L7","1 LT","1 HO","0 HA","0 LK","1 S8"]},{"deck":"ST SU H8 HO SO L7 SK EO S7 SA LT LO L8 HK LU HA EU EK EA H7 H9 E8 S8 LK E7 E9 LA L9 HU HT S9 ET","steps":[]}]}}');
INSERT INTO "matches" VALUES('2kbiqj242xjwpb','gaigel','[null, null, null, null]',0,0,NULL,NULL,'{"format":"stammtisch","version":1,"game":"gaigel","options":{"players":4,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"called","overgaigel":"any","scoring":"slate","gigackel":"double","deals":8,"target":500},"match":{"first_dealer":2,"deals":[{"deck":"HK SA E7 H7 S7 LO EO HO EK LU LA ET LA HK SO HU ST S7 LT SA HT EA SK EU L7 LO HA LK EK HU E7 HT EO H7 SU ST LT EA LU HA SO ET SU SK L7 LK EU HO","knock":false,"steps":["3 open:alte","3 SA","0 LO","1 EO","2 ET","3 E7","0 H7","1 EU","2 L7","2 LU","3 EA","0 LK","1 EK","0 HU","1 E7","2 LO","3 EO","2 LA","3 HK","0 HU","1 EK","2 EA","3 LU","0 HA","1 LT","1 ET","2 H7","3 HK","0 L7","0 LK","1 LT","2 HO","3 LA","3 HA","0 S7","1 HO","2 HT","3 SU","0 SK","1 S7","2 SA"]},{"deck":"EO HA HK SK SA EU HO HK SK LT ST EO SU EK L7 SO LK ST S7 LA LO H7 EK HU LO LU L7 E7 SO H7 EA LT LA SU E7 HO ET EU ET S7 HT HT HA EA LK SA LU HU","knock":false,"steps":["0 open:alte","0 HA","1 EU","2 HO","3 EO","0 EO","1 EK","2 sign:herz seen by 0 2"]}]}}');
INSERT INTO "matches" VALUES('49khnhzs4493ks','gaigel','[null, null, "regular"]',0,0,NULL,NULL,'{"format":"stammtisch","version":1,"game":"gaigel","options":{"players":3,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"called","overgaigel":"any","scoring":"points","gigackel":"double","deals":8,"target":500},"match":{"first_dealer":1,"deals":[{"deck":"HA EO LA EA HT ET LT LT SK HK S7 SK SO E7 EK SU SO LO LU SU HT HU SA HU ST ST EO HK LU HA HO HO L7 SA H7 EU LK LA LO LK H7 L7 EK EU EA ET E7 S7","knock":false,"steps":["2 open:elfen","2 LA","0 E7","1 EK","2 meld:S","2 SK","0 ET","1 LU","2 S7","0 EA","1 LT","2 SU","0 LO","1 LT","2 HA","0 EO","1 HU","2 aus"]}]}}');
INSERT INTO "matches" VALUES('uhsrdg83a7wzkz','gaigel','[null, null]',0,0,NULL,NULL,'{"format":"stammtisch","version":1,"game":"gaigel","options":{"players":2,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"auto","overgaigel":"any","scoring":"slate","gigackel":"double","deals":8,"target":500},"match":{"first_dealer":1,"deals":[{"deck":"EK LA ST H7 LU EK HU E7 SU ET LO E7 SK LO SO LK S7 HA EA HT L7 LT S7 EU LT HO EO SA LU SO LK SK LA SU EO H7 EU HO ET HA SA HT HU EA L7 HK HK ST","knock":false,"steps":["0 open:alte","0 LA","1 EK","0 E7","1 ET","1 LU","0 E7","1 LO","0 EK","1 LO","0 EA","1 LK","0 L7","1 LT","0 S7","1 EU","0 LT","1 H7","0 EO","1 HO","0 LU","1 HT","0 LK","1 HA","0 LA"]},{"deck":"SU L7 S7 HU ET SA HA LU ST SO LK HO SO EK LK EA LT ET EK LO LO SA HT HK LT HU HO LU EA H7 S7 E7 EO LA HT L7 H7 LA SK E7 HK EU HA ST EU EO SU SK","knock":false,"steps":["1 open:hoeher","1 L7","0 ET","1 LU","0 LK","0 EK","1 LK","0 EA","1 LT","0 ET","1 EK","0 LO","1 LO","0 HU","1 HO","1 HK","0 LT","1 HU","0 HO","0 LU","1 EA","0 H7","1 HT","1 E7","0 EO","0 LA","1 HT","1 L7","0 H7","0 LA","1 S7","0 E7","1 HK","1 EU","0 HA","0 SO","1 EU"]}]}}');
INSERT INTO "matches" VALUES('rj9cfazk49jec4','gaigel','[null, null]',0,1,0,1,'{"format":"stammtisch","version":1,"game":"gaigel","options":{"players":2,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"called","overgaigel":"any","scoring":"slate","gigackel":"double","deals":8,"target":500},"match":{"first_dealer":0,"deals":[{"deck":"LK LT SK HA SO SO HU EA LA H7 H7 LT LU EA E7 S7 EO HT SK EK HK HO HU LU LO EU LA SA ST ST EK L7 HA SA HT S7 EO LO ET ET L7 EU E7 SU LK HO HK SU","knock":false,"steps":["1 open:alte","1 EA","0 H7","1 LK","0 LU","1 EA","0 E7","1 LT","0 EO","1 LT","0 H7","0 EK","1 LA","0 HO","1 HU","0 LU","1 LO","1 EU","0 LA","1 HK","0 HA","0 SO","1 EK","0 L7","1 HT","1 HA","0 HT","1 S7","0 EO","1 LO","0 ET","1 ET","0 L7"]},{"deck":"EA LA LT EK ST HO SU LK HO LU HT SO SA LO HK EU LA EO S7 E7 ET EK LT HU HK LO SO HA HU EU LU ET HT SK LK H7 S7 H7 L7 HA ST SA L7 EA EO E7 SK SU","knock":false,"steps":[]}]}}');
INSERT INTO "matches" VALUES('wd34hsnrwif3k9','gaigel','[null, "regular", "regular", "regular"]',0,1,1,NULL,'{"format":"stammtisch","version":1,"game":"gaigel","options":{"players":4,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"auto","overgaigel":"any","scoring":"slate","gigackel":"double","deals":2,"target":500},"match":{"first_dealer":3,"deals":[{"deck":"HK HA EA EU SK SA E7 L7 LU S7 LK SO ST ST SU HT LA SK HT S7 SO LT HO E7 EO H7 HA LU LA EK ET EK EA EU SU LT HO EO HK L7 LO LK HU HU ET H7 LO SA","knock":false,"steps":["0 open:alte","0 EA","1 sign:laub seen by 1 3","1 EU","1 sign:trump_ace seen by 1 3","2 HT","3 S7","0 LT","1 HT","2 L7","3 SO","2 sign:laub seen by 0 2","3 rob","3 sign:schellen seen by 0 1 2 3","3 H7","0 HK","1 LU","2 LA","0 EK","3 sign:eichel seen by 1 3","1 ET","2 LU","3 EA","3 EU","0 HA","1 SK","2 E7","1 EO","2 meld:H","2 HK","3 ST","0 LO","3 EO","0 HU","1 SA","2 E7"]},{"deck":"E7 ET LK LA HU SO SU EU SU ET HK SA S7 ST LO EO HK EK EK LA HU H7 EA E7 S7 HA HA LO EA L7 EO LT H7 EU LU LU LK HT HT SA SK ST L7 HO LT HO SK SO","knock":false,"steps":["2 sign:laub seen by 0 1 2","1 sign:schellen seen by 1 3","1 open:hoeher","1 ET","2 LA","3 EU","0 ET","2 sign:eichel seen by 0 1 2 3","1 meld:L","1 LK","2 HU","3 SU","0 LA","3 sign:herz seen by 0 1 2 3","3 SU","0 HU","1 LO","2 SO","2 HK","3 meld:E","3 EO","0 LT","1 ST"]}]}}');
INSERT INTO "matches" VALUES('xzsgtysn87wpab','gilten','[null, "regular"]',1,0,NULL,NULL,'{"format":"stammtisch","version":1,"game":"gilten","options":{"players":2,"target":11,"showdown":"open"},"match":{"first_dealer":1,"deals":[{"deck":"L8 LK HO SK SO ST L7 HU SU LT E8 LU EA H9 S8 LA EO HA EK H8 L9 E9 EU S7 S9 ET LO HT HK E7 H7 SA","score":[2,1],"steps":["0 L7","1 LT","1 HU"]}]}}');
CREATE TABLE records (id TEXT PRIMARY KEY, game TEXT NOT NULL, record TEXT NOT NULL);
INSERT INTO "records" VALUES('2eb90be4b1b87e8de02c','gilten','{
 "format": "stammtisch",
 "version": 1,
 "game": "gilten",
 "options": {
  "players": 4,
  "target": 11,
  "showdown": "open"
 },
 "match": {
  "first_dealer": 2,
  "deals": [
   {
    "deck": "HT EK S7 EO ET LU LA SK H9 L7 SU EU HK SA LO S8 LK HO H7 E7 E9 EA L9 E8 L8 H8 HU HA ST SO S9 LT",
    "score": [
     0,
     0
    ],
    "steps": [
     "3 bet:spiel",
     "0 bet:spiel",
     "1 bet:spiel",
     "2 bet:spiel",
     "3 hold",
     "3 HT",
     "0 EU",
     "1 bet:spiel",
     "2 pass",
     "0 hold",
     "1 LK",
     "2 bet:gleich",
     "3 gut",
     "2 E7",
     "0 EO",
     "1 bet:hanger",
     "2 gut",
     "1 ET",
     "2 H7",
     "3 EK",
     "3 H9",
     "0 HK",
     "1 LO",
     "2 bet:spiel",
     "3 pass",
     "1 bet:spiel",
     "2 gut"
    ]
   },
   {
    "deck": "S9 HT HK S8 E8 LO LA EK SU HU E7 LK HO LU L7 SK HA H9 EU SA H8 LT L9 H7 ET S7 EA EO E9 L8 ST SO",
    "steps": [
     "0 bet:spiel",
     "1 gut"
    ]
   }
  ]
 }
}
');
CREATE TABLE slates (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        game TEXT NOT NULL,
        names TEXT NOT NULL,
        updated REAL NOT NULL,
        document TEXT NOT NULL
    );
INSERT INTO "slates" VALUES('5gmszipd7s2rk5','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','gaigel','["Wir", "Ihr"]',1.79890736480436253547e+09,'{"version":1,"game_name":"gaigel","options":{"players":2,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"called","overgaigel":"any","scoring":"slate","gigackel":"double","deals":1,"target":500},"names":["Wir","Ihr"],"revision":3,"matches":[[{"ways":["lost",null],"points":[0,0]}],[{"ways":[null,"no_trick"],"points":[0,0]}]]}');
CREATE TABLE steps (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        seen_by TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('rk7a8anitzkq92',0,2,'HU',NULL);
INSERT INTO "steps" VALUES('rk7a8anitzkq92',1,1,'sign:laub','[0, 1, 3]');
INSERT INTO "steps" VALUES('uwsiyzbm5vsdu8',0,0,'L7',NULL);
INSERT INTO "steps" VALUES('uwsiyzbm5vsdu8',1,1,'bet:spiel',NULL);
CREATE TABLE table_people (
        table_id TEXT NOT NULL,
        player TEXT NOT NULL,
        seated INTEGER NOT NULL,
        has_words INTEGER NOT NULL,
        updated REAL NOT NULL,
        PRIMARY KEY (table_id, player)
    ) WITHOUT ROWID;
INSERT INTO "table_people" VALUES('8t8pym6ebfr4nr','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1,1,1.79890736211512041091e+09);
INSERT INTO "table_people" VALUES('8t8pym6ebfr4nr','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1,1,1.79890736211512041091e+09);
INSERT INTO "table_people" VALUES('b6iciudaahxayt','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1,1,1.79890736466552233693e+09);
INSERT INTO "table_people" VALUES('bbprywrn9rvf2u','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1,1,1.79890736298073768617e+09);
INSERT INTO "table_people" VALUES('ecgnh3mqsz4zbi','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1,1,1.79890736233510303496e+09);
INSERT INTO "table_people" VALUES('ecgnh3mqsz4zbi','9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae',1,0,1.79890736233510303496e+09);
INSERT INTO "table_people" VALUES('htsdcisq2ex6y7','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1,1,1.79890736148570489884e+09);
INSERT INTO "table_people" VALUES('htsdcisq2ex6y7','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1,1,1.79890736148570489884e+09);
INSERT INTO "table_people" VALUES('qni4bqgpscskda','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',0,1,1.79890735838034677507e+09);
INSERT INTO "table_people" VALUES('qni4bqgpscskda','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1,1,1.79890735838034677507e+09);
INSERT INTO "table_people" VALUES('qni4bqgpscskda','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1,1,1.79890735838034677507e+09);
INSERT INTO "table_people" VALUES('rk7a8anitzkq92','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1,1,1.79890736116803884509e+09);
INSERT INTO "table_people" VALUES('rk7a8anitzkq92','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1,1,1.79890736116803884509e+09);
INSERT INTO "table_people" VALUES('rk7a8anitzkq92','9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae',1,0,1.79890736116803884509e+09);
INSERT INTO "table_people" VALUES('rk7a8anitzkq92','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1,1,1.79890736116803884509e+09);
INSERT INTO "table_people" VALUES('uwsiyzbm5vsdu8','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1,1,1.79890736051670932765e+09);
INSERT INTO "table_people" VALUES('uwsiyzbm5vsdu8','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1,1,1.79890736051670932765e+09);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        phase TEXT NOT NULL,
        names TEXT NOT NULL,
        match_id TEXT,
        document TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('qni4bqgpscskda','gaigel','lobby','["Alt", "Erna", null, null]',NULL,'{"version":1,"id":"qni4bqgpscskda","game_name":"gaigel","options":{"players":4,"six":"teams","forehand":"left","trump_ace":true,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"own","rob":"lead","must_beat":false,"last_trick":10,"out":"called","overgaigel":"own","scoring":"slate","gigackel":"repeat","deals":8,"target":500},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","people":{"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0":{"name":"Alt","removed":false,"transfer_hash":null,"transfer_until":0.0},"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964":{"name":"Erna","removed":false,"transfer_hash":null,"transfer_until":0.0},"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21":{"name":"Kurt","removed":true,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","level":null,"stand_in":false},{"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","level":null,"stand_in":false},{"player":null,"level":null,"stand_in":false},{"player":null,"level":"expert","stand_in":false}],"chat":[{"player":"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21","seat":2,"text":"Ich auch"}],"phase":"lobby","matches_begun":0,"at":0,"match_id":null,"from_position":false,"deck":null,"ready":[],"handed_over_at":null,"outcome":null}');
INSERT INTO "tables" VALUES('uwsiyzbm5vsdu8','gilten','play','["Weiß", "Erna"]','ur3fuv6hy3vnca','{"version":1,"id":"uwsiyzbm5vsdu8","game_name":"gilten","options":{"players":2,"target":11,"showdown":"open"},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","people":{"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0":{"name":"Weiß","removed":false,"transfer_hash":null,"transfer_until":0.0},"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964":{"name":"Erna","removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","level":null,"stand_in":false},{"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","level":null,"stand_in":false}],"chat":[],"phase":"play","matches_begun":2,"at":75,"match_id":"ur3fuv6hy3vnca","from_position":false,"deck":{"cards":["L9","HU","HT","S9","ET","ST","SU","H8","HO","SO","L7","SK","EO","S7","SA","LT","LO","L8","HK","LU","HA","EU","EK","EA","H7","H9","E8","S8","LK","E7","E9","LA"],"salt":"2b7c1033217536fd398e62152be6a7da","cut":5},"ready":[],"handed_over_at":null,"outcome":null}');
INSERT INTO "tables" VALUES('rk7a8anitzkq92','gaigel','play','["Weiß", "Erna", "Kurt", null]','2kbiqj242xjwpb','{"version":1,"id":"rk7a8anitzkq92","game_name":"gaigel","options":{"players":4,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"called","overgaigel":"any","scoring":"slate","gigackel":"double","deals":8,"target":500},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","people":{"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0":{"name":"Weiß","removed":false,"transfer_hash":null,"transfer_until":0.0},"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964":{"name":"Erna","removed":false,"transfer_hash":null,"transfer_until":0.0},"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21":{"name":"Kurt","removed":false,"transfer_hash":null,"transfer_until":0.0},"9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae":{"name":null,"removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","level":null,"stand_in":false},{"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","level":null,"stand_in":false},{"player":"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21","level":null,"stand_in":false},{"player":"9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae","level":null,"stand_in":false}],"chat":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","seat":0,"text":"Grüß Gott"},{"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","seat":1,"text":"Servus"}],"phase":"play","matches_begun":1,"at":50,"match_id":"2kbiqj242xjwpb","from_position":false,"deck":{"cards":["LK","ST","S7","LA","LO","H7","EK","HU","LO","LU","L7","E7","SO","H7","EA","LT","LA","SU","E7","HO","ET","EU","ET","S7","HT","HT","HA","EA","LK","SA","LU","HU","EO","HA","HK","SK","SA","EU","HO","HK","SK","LT","ST","EO","SU","EK","L7","SO"],"salt":"c2cb23a22ba2316412c2547bed41e202","cut":32},"ready":[],"handed_over_at":null,"outcome":null}');
INSERT INTO "tables" VALUES('htsdcisq2ex6y7','gaigel','between','["Erna", "Kurt", null]','49khnhzs4493ks','{"version":1,"id":"htsdcisq2ex6y7","game_name":"gaigel","options":{"players":3,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"called","overgaigel":"any","scoring":"points","gigackel":"double","deals":8,"target":500},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","people":{"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964":{"name":"Erna","removed":false,"transfer_hash":null,"transfer_until":0.0},"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21":{"name":"Kurt","removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","level":null,"stand_in":false},{"player":"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21","level":null,"stand_in":false},{"player":null,"level":"regular","stand_in":false}],"chat":[],"phase":"between","matches_begun":1,"at":19,"match_id":"49khnhzs4493ks","from_position":false,"deck":{"cards":["ST","ST","EO","HK","LU","HA","HO","HO","L7","SA","H7","EU","LK","LA","LO","LK","H7","L7","EK","EU","EA","ET","E7","S7","HA","EO","LA","EA","HT","ET","LT","LT","SK","HK","S7","SK","SO","E7","EK","SU","SO","LO","LU","SU","HT","HU","SA","HU"],"salt":"8bb6ac9dba856820b5a46e3ad8dc5182","cut":24},"ready":[],"handed_over_at":null,"outcome":null}');
INSERT INTO "tables" VALUES('8t8pym6ebfr4nr','gaigel','cut','["Weiß", "Kurt"]','uhsrdg83a7wzkz','{"version":1,"id":"8t8pym6ebfr4nr","game_name":"gaigel","options":{"players":2,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"auto","overgaigel":"any","scoring":"slate","gigackel":"double","deals":8,"target":500},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","people":{"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0":{"name":"Weiß","removed":false,"transfer_hash":null,"transfer_until":0.0},"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21":{"name":"Kurt","removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","level":null,"stand_in":false},{"player":"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21","level":null,"stand_in":false}],"chat":[],"phase":"cut","matches_begun":1,"at":64,"match_id":"uhsrdg83a7wzkz","from_position":false,"deck":{"cards":["HA","HU","LT","HT","HK","EA","LT","LK","HA","HO","EO","LO","EU","ET","EK","HK","SK","SO","EK","SU","SU","LA","H7","LU","ET","LK","L7","EO","HT","S7","ST","SA","LU","SA","L7","EU","E7","S7","SK","SO","H7","HO","HU","EA","E7","ST","LA","LO"],"salt":"2f8d4aa4e5b5b91629f17f55e56afee7","cut":0},"ready":[],"handed_over_at":null,"outcome":null}');
INSERT INTO "tables" VALUES('ecgnh3mqsz4zbi','gaigel','over','[null, "Kurt"]','rj9cfazk49jec4','{"version":1,"id":"ecgnh3mqsz4zbi","game_name":"gaigel","options":{"players":2,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"called","overgaigel":"any","scoring":"slate","gigackel":"double","deals":8,"target":500},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae","people":{"9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae":{"name":null,"removed":false,"transfer_hash":null,"transfer_until":0.0},"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21":{"name":"Kurt","removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae","level":null,"stand_in":false},{"player":"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21","level":null,"stand_in":false}],"chat":[],"phase":"over","matches_begun":1,"at":35,"match_id":"rj9cfazk49jec4","from_position":false,"deck":{"cards":["LA","LT","EK","ST","HO","SU","LK","HO","LU","HT","SO","SA","LO","HK","EU","LA","EO","S7","E7","ET","EK","LT","HU","HK","LO","SO","HA","HU","EU","LU","ET","HT","SK","LK","H7","S7","H7","L7","HA","ST","SA","L7","EA","EO","E7","SK","SU","EA"],"salt":"0cec116dc7c2c1b23fa81914e4d81db4","cut":47},"ready":[],"handed_over_at":null,"outcome":{"winner":0,"resigned":1}}');
INSERT INTO "tables" VALUES('bbprywrn9rvf2u','gaigel','over','["Weiß", null, null, null]','wd34hsnrwif3k9','{"version":1,"id":"bbprywrn9rvf2u","game_name":"gaigel","options":{"players":4,"six":"teams","forehand":"right","trump_ace":false,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"side","rob":"turn","must_beat":true,"last_trick":10,"out":"auto","overgaigel":"any","scoring":"slate","gigackel":"double","deals":2,"target":500},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","people":{"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0":{"name":"Weiß","removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","level":null,"stand_in":false},{"player":null,"level":"regular","stand_in":false},{"player":null,"level":"regular","stand_in":false},{"player":null,"level":"regular","stand_in":false}],"chat":[],"phase":"over","matches_begun":1,"at":52,"match_id":"wd34hsnrwif3k9","from_position":false,"deck":{"cards":["SK","ST","L7","HO","LT","HO","SK","SO","E7","ET","LK","LA","HU","SO","SU","EU","SU","ET","HK","SA","S7","ST","LO","EO","HK","EK","EK","LA","HU","H7","EA","E7","S7","HA","HA","LO","EA","L7","EO","LT","H7","EU","LU","LU","LK","HT","HT","SA"],"salt":"c49dbe815f84df612bea444bc25cc0e2","cut":8},"ready":[],"handed_over_at":null,"outcome":{"winner":1,"resigned":null}}');
INSERT INTO "tables" VALUES('b6iciudaahxayt','gilten','play','["Weiß", null]','xzsgtysn87wpab','{"version":1,"id":"b6iciudaahxayt","game_name":"gilten","options":{"players":2,"target":11,"showdown":"open"},"settings":{"speed":"normal","signs":true,"catch_chance":0.3333333333333333,"counting_help":false,"hints":false,"umschlag":false},"level":"regular","host":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","people":{"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0":{"name":"Weiß","removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","level":null,"stand_in":false},{"player":null,"level":"regular","stand_in":false}],"chat":[],"phase":"play","matches_begun":1,"at":1,"match_id":"xzsgtysn87wpab","from_position":true,"deck":null,"ready":[],"handed_over_at":null,"outcome":null}');
CREATE TABLE tallies (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        updated REAL NOT NULL,
        tally TEXT NOT NULL,
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('2kbiqj242xjwpb',0,1.79890736116803884509e+09,'{"deals": 1, "feat.gigackel_given": 1, "feat.gigackel_got": 0, "trumps.dealt": 1, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 0, "aces.expected": 0.7446808510638298, "aces.variance": 0.5786604208081564, "side": 0}');
INSERT INTO "tallies" VALUES('2kbiqj242xjwpb',1,1.79890736116803884509e+09,'{"deals": 1, "feat.gigackel_given": 0, "feat.gigackel_got": 1, "trumps.dealt": 1, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 0, "aces.expected": 0.7446808510638298, "aces.variance": 0.5786604208081564, "side": 1}');
INSERT INTO "tallies" VALUES('2kbiqj242xjwpb',2,1.79890736116803884509e+09,'{"deals": 1, "feat.gigackel_given": 1, "feat.gigackel_got": 0, "trumps.dealt": 2, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 2, "aces.expected": 0.7446808510638298, "aces.variance": 0.5786604208081564, "side": 0}');
INSERT INTO "tallies" VALUES('2kbiqj242xjwpb',3,1.79890736116803884509e+09,'{"deals": 1, "feat.gigackel_given": 0, "feat.gigackel_got": 1, "trumps.dealt": 0, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 1, "aces.expected": 0.7446808510638298, "aces.variance": 0.5786604208081564, "side": 1}');
INSERT INTO "tallies" VALUES('49khnhzs4493ks',0,1.79890736148570489884e+09,'{"deals": 1, "feat.gigackel_given": 0, "feat.gigackel_got": 0, "trumps.dealt": 1, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 1, "aces.expected": 0.851063829787234, "aces.variance": 0.6447930403290885, "side": 0}');
INSERT INTO "tallies" VALUES('49khnhzs4493ks',1,1.79890736148570489884e+09,'{"deals": 1, "feat.gigackel_given": 0, "feat.gigackel_got": 0, "trumps.dealt": 0, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 0, "aces.expected": 0.851063829787234, "aces.variance": 0.6447930403290885, "side": 1}');
INSERT INTO "tallies" VALUES('9z93ma946x4k6n',0,1.79890736035828280444e+09,'{"deals": 7, "feat.gleich": 1, "feat.hanger": 4, "feat.spiel": 3, "trumps.dealt": 6, "trumps.expected": 7.903225806451612, "trumps.variance": 5.302809573361081, "aces.dealt": 2, "aces.expected": 4.193548387096774, "aces.variance": 3.1925078043704476, "side": 0}');
INSERT INTO "tallies" VALUES('9z93ma946x4k6n',1,1.79890736035828280444e+09,'{"deals": 7, "feat.gleich": 6, "feat.hanger": 2, "feat.spiel": 3, "trumps.dealt": 6, "trumps.expected": 7.903225806451612, "trumps.variance": 5.302809573361081, "aces.dealt": 1, "aces.expected": 4.193548387096774, "aces.variance": 3.1925078043704476, "side": 1}');
INSERT INTO "tallies" VALUES('rj9cfazk49jec4',0,1.79890736233510303496e+09,'{"deals": 1, "feat.gigackel_given": 1, "feat.gigackel_got": 0, "trumps.dealt": 3, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 1, "aces.expected": 0.851063829787234, "aces.variance": 0.6447930403290885, "side": 0}');
INSERT INTO "tallies" VALUES('rj9cfazk49jec4',1,1.79890736233510303496e+09,'{"deals": 1, "feat.gigackel_given": 0, "feat.gigackel_got": 1, "trumps.dealt": 0, "trumps.expected": 1.1702127659574468, "trumps.variance": 0.8183911665715354, "aces.dealt": 2, "aces.expected": 0.851063829787234, "aces.variance": 0.6447930403290885, "side": 1}');
INSERT INTO "tallies" VALUES('uhsrdg83a7wzkz',0,1.79890736211512041091e+09,'{"deals": 2, "feat.gigackel_given": 0, "feat.gigackel_got": 0, "trumps.dealt": 1, "trumps.expected": 2.3404255319148937, "trumps.variance": 1.6367823331430709, "aces.dealt": 2, "aces.expected": 1.5957446808510638, "aces.variance": 1.223453461137245, "side": 0}');
INSERT INTO "tallies" VALUES('uhsrdg83a7wzkz',1,1.79890736211512041091e+09,'{"deals": 2, "feat.gigackel_given": 0, "feat.gigackel_got": 0, "trumps.dealt": 1, "trumps.expected": 2.3404255319148937, "trumps.variance": 1.6367823331430709, "aces.dealt": 0, "aces.expected": 1.5957446808510638, "aces.variance": 1.223453461137245, "side": 1}');
INSERT INTO "tallies" VALUES('ur3fuv6hy3vnca',0,1.79890736051670932765e+09,'{"deals": 1, "feat.gleich": 1, "feat.hanger": 0, "feat.spiel": 1, "trumps.dealt": 2, "trumps.expected": 1.129032258064516, "trumps.variance": 0.7575442247658688, "aces.dealt": 1, "aces.expected": 0.6451612903225806, "aces.variance": 0.4869927159209157, "side": 0}');
INSERT INTO "tallies" VALUES('ur3fuv6hy3vnca',1,1.79890736051670932765e+09,'{"deals": 1, "feat.gleich": 0, "feat.hanger": 1, "feat.spiel": 0, "trumps.dealt": 1, "trumps.expected": 1.129032258064516, "trumps.variance": 0.7575442247658688, "aces.dealt": 0, "aces.expected": 0.6451612903225806, "aces.variance": 0.4869927159209157, "side": 1}');
INSERT INTO "tallies" VALUES('wd34hsnrwif3k9',0,1.79890736298073768617e+09,'{"deals": 2, "feat.gigackel_given": 0, "feat.gigackel_got": 0, "trumps.dealt": 3, "trumps.expected": 2.3404255319148937, "trumps.variance": 1.6367823331430709, "aces.dealt": 4, "aces.expected": 1.702127659574468, "aces.variance": 1.289586080658177, "side": 0}');
CREATE INDEX tables_of_player ON table_people (player, seated, updated);
CREATE INDEX matches_of_player ON match_players (player, updated);
CREATE INDEX slates_of_owner ON slates (owner, updated);
COMMIT;
