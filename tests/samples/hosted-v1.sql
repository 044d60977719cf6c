BEGIN TRANSACTION;
CREATE TABLE games (hosted TEXT, id TEXT, record TEXT, PRIMARY KEY (hosted, id));
INSERT INTO "games" VALUES('class named monday','18f6571d8bed93da4a14','tablewidgets record 1
game: abyss
revision: 25620003
option: end = summary
option: keys = summary
player: Ann
bot: easy, Easy bot
seed: 297202557471152649256324128198443132272

-> Oracle, Ship Master, Peddler, Hunter, Opportunist, Landlord, Sargasso Fields
');
INSERT INTO "games" VALUES('room named monday','18f6571d8d15cc135312','tablewidgets record 1
game: abyss
revision: 25620003
option: end = summary
option: keys = summary
player: Ann
player: Bo
seed: 332994943002915988828547553244464984180

-> Traitor, Assassin, Keeper, Treasurer, Illusionist, Hunter, Sanctuary
1. explore -> jellyfish-1
');
CREATE TABLE hosted (
    key TEXT PRIMARY KEY, kind TEXT, name TEXT, about TEXT, network INTEGER, port INTEGER, url TEXT,
    owner TEXT, opened REAL
);
INSERT INTO "hosted" VALUES('class named monday','class','Monday','{"link": "zzzzzzzzzzzzzzzzzzzzzz", "lessons": [{"toml": "format = 3\nkind = \"lesson\"\ngame = \"abyss\"\ntitle = \"Quiz\"\n\n[[step]]\nsay = \"Read this.\"\n\n[step.position]\nplayers = [\n    { pearls = 2 },\n    {},\n]\ncourt = [\n    \"Jailer\",\n    \"Trader\",\n    \"Oracle\",\n]\nlocations = []\n\n[step.position.options]\nend = \"summary\"\nkeys = \"summary\"\n\n[[step]]\ntask = \"Plot.\"\ngoal = \"count(court) == 4\"\nsolution = [\n    \"plot\",\n]\nhint = \"Pay a pearl.\"\n\n[step.position]\nplayers = [\n    { pearls = 2 },\n    {},\n]\ncourt = [\n    \"Jailer\",\n    \"Trader\",\n    \"Oracle\",\n]\nlocations = []\n\n[step.position.options]\nend = \"summary\"\nkeys = \"summary\"\n\n[[step]]\ntask = \"How likely is a monster?\"\nask = \"probability\"\nanswer = \"odds(''exploration deck'', ''monster'')\"\ndone = \"Six of 71.\"\n\n[step.wrong]\n\"6/65\" = \"The monsters are cards too.\"\n\n[step.position]\nplayers = [\n    { pearls = 2 },\n    {},\n]\ncourt = [\n    \"Jailer\",\n    \"Trader\",\n    \"Oracle\",\n]\nlocations = []\n\n[step.position.options]\nend = \"summary\"\nkeys = \"summary\"\n\n[[step]]\ntask = \"Which race pays for soldiers?\"\nchoices = [\n    \"Crab\",\n    \"Squid\",\n    \"Seahorse\",\n]\nanswer = \"Crab\"\n\n[step.wrong]\nSquid = \"Those pay for politicians.\"\nSeahorse = \"Those pay for farmers.\"\n\n[step.position]\nplayers = [\n    { pearls = 2 },\n    {},\n]\ncourt = [\n    \"Jailer\",\n    \"Trader\",\n    \"Oracle\",\n]\nlocations = []\n\n[step.position.options]\nend = \"summary\"\nkeys = \"summary\"\n"}]}',0,25394,NULL,'5d10c87627ce8b34',1.79872088551112890245e+09);
INSERT INTO "hosted" VALUES('room named monday','room','Monday','{"call": "8778c940a3cc", "game": "18f6571d8d15cc135312", "spectators": "bbbbbbbbbbbbbbbbbbbbbb", "seats": ["cccccccccccccccccccccc", "dddddddddddddddddddddd"]}',0,25394,NULL,'1ce4ed7ff03c0c54',1.79872088561410808558e+09);
CREATE TABLE learners (hosted TEXT, name TEXT, secret TEXT, place TEXT, PRIMARY KEY (hosted, name));
INSERT INTO "learners" VALUES('class named monday','Ann','ec7c494df6d2a7ea36668d656e6b8979e33641bfea378c15038af3964db057a3','{"lesson": "abyss/lesson/quiz/f145614a85d7", "steps": {"abyss/lesson/quiz/f145614a85d7": [2, []]}, "game": "18f6571d8bed93da4a14", "seat": 0, "playing": true}');
CREATE TABLE results (
    hosted TEXT, learner TEXT, lesson TEXT, step INTEGER, kind TEXT, moves TEXT, passed INTEGER, time REAL
);
INSERT INTO "results" VALUES('class named monday','Ann','abyss/lesson/quiz/f145614a85d7',1,'read','[]',1,1.7987208855499048233e+09);
INSERT INTO "results" VALUES('class named monday','Ann','abyss/lesson/quiz/f145614a85d7',2,'try','["plot"]',1,1.79872088557472157481e+09);
INSERT INTO "results" VALUES('class named monday','Ann','abyss/lesson/quiz/f145614a85d7',3,'try','["1/2"]',0,1.79872088559110760688e+09);
CREATE INDEX results_of_a_class ON results (hosted);
COMMIT;
PRAGMA user_version = 1;
