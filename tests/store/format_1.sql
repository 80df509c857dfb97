-- A database in the first format, in the middle of a match. Every later version must read it.
PRAGMA application_id = 1398033748;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE match_players (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        updated REAL NOT NULL,
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "match_players" VALUES('ndys8phgufizc4',2,'0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1.79887706488307905195e+09);
INSERT INTO "match_players" VALUES('ndys8phgufizc4',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.79887706488307905195e+09);
INSERT INTO "match_players" VALUES('ndys8phgufizc4',3,'9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae',1.79887706488307905195e+09);
INSERT INTO "match_players" VALUES('ndys8phgufizc4',1,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1.79887706488307905195e+09);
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
INSERT INTO "matches" VALUES('ndys8phgufizc4','gaigel','[null, null, null, null]',0,0,NULL,NULL,'{
 "format": "stammtisch",
 "version": 1,
 "game": "gaigel",
 "options": {
  "players": 4,
  "six": "teams",
  "forehand": "left",
  "trump_ace": true,
  "first_trumps": "idle",
  "meld": "turn",
  "second_pair": "fresh",
  "needs_trick": "own",
  "rob": "lead",
  "must_beat": false,
  "last_trick": 10,
  "out": "called",
  "overgaigel": "own",
  "scoring": "slate",
  "gigackel": "repeat",
  "deals": 8,
  "target": 500
 },
 "match": {
  "first_dealer": 3,
  "deals": [
   {
    "deck": "HK HU SU LA S7 EU EO SA EK SO HO ST LT EU HT SO EA LO HU LT SA L7 HA SK SK SU EO HO E7 S7 H7 LO ET ET HT EA LK EK LU LK LA L7 E7 LU HK ST HA H7",
    "knock": false,
    "steps": [
     "2 open:alte",
     "2 SA",
     "3 LT",
     "0 EU",
     "1 EU",
     "2 EO",
     "3 HO",
     "0 HU",
     "1 EA",
     "1 LA",
     "2 EO",
     "3 HO",
     "0 E7",
     "1 S7",
     "2 EK",
     "3 LO",
     "0 ET",
     "3 ET",
     "0 HK",
     "1 EA",
     "2 L7",
     "2 EK",
     "3 LU",
     "0 LK",
     "1 LA",
     "1 L7",
     "2 E7",
     "3 LU",
     "0 HK",
     "3 HA",
     "0 HT",
     "1 H7",
     "2 H7",
     "3 SO",
     "0 SU",
     "1 S7",
     "2 LO",
     "2 LK",
     "3 ST",
     "0 HT",
     "1 SU",
     "2 LT",
     "3 ST",
     "0 HA",
     "1 SO",
     "2 HU",
     "3 SA",
     "0 SK",
     "1 SK"
    ]
   },
   {
    "deck": "EU H7 SU L7 HU ET S7 SO E7 SK LK EO LT EK E7 ST L7 EK EO EA SA LU HA LO HK SA SK ET HK H7 ST LU EA S7 LA LT HU EU HA SU LK HT HO LO LA HT HO SO",
    "knock": false,
    "steps": []
   }
  ]
 }
}
');
CREATE TABLE steps (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        seen_by TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('wis2nijtqkpq6t',0,2,'sign:herz','[0, 2]');
INSERT INTO "steps" VALUES('wis2nijtqkpq6t',1,3,'open:hoeher',NULL);
INSERT INTO "steps" VALUES('wis2nijtqkpq6t',2,3,'E7',NULL);
INSERT INTO "steps" VALUES('wis2nijtqkpq6t',3,0,'EO',NULL);
CREATE TABLE table_people (
        table_id TEXT NOT NULL,
        player TEXT NOT NULL,
        seated INTEGER NOT NULL,
        has_words INTEGER NOT NULL,
        updated REAL NOT NULL,
        PRIMARY KEY (table_id, player)
    ) WITHOUT ROWID;
INSERT INTO "table_people" VALUES('wis2nijtqkpq6t','0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21',1,0,1.79887706489393925661e+09);
INSERT INTO "table_people" VALUES('wis2nijtqkpq6t','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1,1,1.79887706489393925661e+09);
INSERT INTO "table_people" VALUES('wis2nijtqkpq6t','9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae',1,0,1.79887706489393925661e+09);
INSERT INTO "table_people" VALUES('wis2nijtqkpq6t','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1,0,1.79887706489393925661e+09);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        phase TEXT NOT NULL,
        names TEXT NOT NULL,
        match_id TEXT,
        document TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('wis2nijtqkpq6t','gaigel','play','["Weiß", null, null, null]','ndys8phgufizc4','{"version":1,"id":"wis2nijtqkpq6t","game_name":"gaigel","options":{"players":4,"six":"teams","forehand":"left","trump_ace":true,"first_trumps":"idle","meld":"turn","second_pair":"fresh","needs_trick":"own","rob":"lead","must_beat":false,"last_trick":10,"out":"called","overgaigel":"own","scoring":"slate","gigackel":"repeat","deals":8,"target":500},"settings":{"speed":"slow","signs":true,"catch_chance":0.0,"counting_help":false,"hints":false,"umschlag":false},"level":"random","host":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","people":{"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0":{"name":"Weiß","removed":false,"transfer_hash":null,"transfer_until":0.0},"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964":{"name":null,"removed":false,"transfer_hash":null,"transfer_until":0.0},"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21":{"name":null,"removed":false,"transfer_hash":null,"transfer_until":0.0},"9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae":{"name":null,"removed":false,"transfer_hash":null,"transfer_until":0.0}},"seats":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","level":null,"stand_in":false},{"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","level":null,"stand_in":false},{"player":"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21","level":null,"stand_in":false},{"player":"9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae","level":null,"stand_in":false}],"chat":[{"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","seat":0,"text":"Grüß Gott"}],"phase":"play","matches_begun":1,"at":51,"match_id":"ndys8phgufizc4","from_position":false,"deck":{"cards":["LA","HT","HO","SO","EU","H7","SU","L7","HU","ET","S7","SO","E7","SK","LK","EO","LT","EK","E7","ST","L7","EK","EO","EA","SA","LU","HA","LO","HK","SA","SK","ET","HK","H7","ST","LU","EA","S7","LA","LT","HU","EU","HA","SU","LK","HT","HO","LO"],"salt":"e3d58224369f6fc5e888e21ef7929447","cut":4},"ready":[],"handed_over_at":null,"outcome":null}');
CREATE INDEX tables_of_player ON table_people (player, seated, updated);
CREATE INDEX matches_of_player ON match_players (player, updated);
CREATE TABLE slates (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        game TEXT NOT NULL,
        names TEXT NOT NULL,
        updated REAL NOT NULL,
        document TEXT NOT NULL
    );
INSERT INTO "slates" VALUES('s2ate3s4ate5s6','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','gaigel','["Weiß", "Uwe"]',1798876800.0,'{"version":1,"game_name":"gaigel","options":{"players":2,"deals":3},"names":["Weiß","Uwe"],"revision":1,"matches":[[{"ways":[null,"no_trick"],"points":[0,0]}]]}');
CREATE INDEX slates_of_owner ON slates (owner, updated);
COMMIT;
