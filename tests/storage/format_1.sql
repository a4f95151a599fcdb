-- A campaign as format 1 saved it.
PRAGMA application_id = 1129467735;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE campaign (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	system VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "campaign" VALUES('campaign','The Old Road','crowns');
CREATE TABLE change (
	step INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	record VARCHAR NOT NULL, 
	"before" VARCHAR, 
	"after" VARCHAR, 
	PRIMARY KEY (step, kind, record), 
	FOREIGN KEY(step) REFERENCES step (id) ON DELETE CASCADE
);
INSERT INTO "change" VALUES(1,'character','84eaa24ee97bad05a1d0b51f',NULL,'{"id":"84eaa24ee97bad05a1d0b51f","name":"New adventurer","role":"adventurer","leader":null,"position":0,"status":"active","background":"","details":{},"attributes":{"COR":0,"SEN":0,"VIT":0,"WIL":0},"tracks":{"resolve":{"value":1,"maximum":1},"matches":{"value":0,"maximum":3},"rations":{"value":0,"maximum":3},"bedroll":{"value":0,"maximum":3}},"xp":0,"coins":0,"notes":"","portrait":null,"extras":{}}');
INSERT INTO "change" VALUES(2,'item','b830065689063e7ec402dacb',NULL,'{"id":"b830065689063e7ec402dacb","entry":"sack","name":"Sack","kind":"cache","art":"sack","width":1,"height":1,"dots":0,"damage":"","price":3,"caption":"Holds 4 slots","text":"Holds four slots, and folds into one when empty. Rummaging is a main action.","traits":{"type":"sack"},"marked":0,"coins":0,"place":{"owner":"84eaa24ee97bad05a1d0b51f","zone":"pack","x":0,"y":0,"turned":false}}');
INSERT INTO "change" VALUES(3,'campaign','campaign','{"id":"campaign","name":"Old","system":"crowns"}','{"id":"campaign","name":"The Old Road","system":"crowns"}');
CREATE TABLE character (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	leader VARCHAR, 
	position INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	background VARCHAR NOT NULL, 
	xp INTEGER NOT NULL, 
	coins INTEGER NOT NULL, 
	notes VARCHAR NOT NULL, 
	portrait VARCHAR, 
	details JSON NOT NULL, 
	attributes JSON NOT NULL, 
	tracks JSON NOT NULL, 
	extras JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(leader) REFERENCES character (id) DEFERRABLE INITIALLY DEFERRED, 
	FOREIGN KEY(portrait) REFERENCES image (sha256) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "character" VALUES('84eaa24ee97bad05a1d0b51f','New adventurer','adventurer',NULL,0,'active','',0,0,'',NULL,'{}','{"COR": 0, "SEN": 0, "VIT": 0, "WIL": 0}','{"resolve": {"value": 1, "maximum": 1}, "matches": {"value": 0, "maximum": 3}, "rations": {"value": 0, "maximum": 3}, "bedroll": {"value": 0, "maximum": 3}}','{}');
CREATE TABLE image (
	sha256 VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (sha256)
);
CREATE TABLE item (
	id VARCHAR NOT NULL, 
	entry VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	art VARCHAR NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	dots INTEGER NOT NULL, 
	marked INTEGER NOT NULL, 
	damage VARCHAR NOT NULL, 
	price INTEGER, 
	coins INTEGER NOT NULL, 
	caption VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	traits JSON NOT NULL, 
	owner VARCHAR, 
	zone VARCHAR NOT NULL, 
	x INTEGER NOT NULL, 
	y INTEGER NOT NULL, 
	turned BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES character (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "item" VALUES('b830065689063e7ec402dacb','sack','Sack','cache','sack',1,1,0,0,'',3,0,'Holds 4 slots','Holds four slots, and folds into one when empty. Rummaging is a main action.','{"type": "sack"}','84eaa24ee97bad05a1d0b51f','pack',0,0,0);
CREATE TABLE log (
	id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	title VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	dice JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(step) REFERENCES step (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(1,2,'New adventurer gains Sack','','[]');
CREATE TABLE step (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	undone BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "step" VALUES(1,'add a blank sheet',0);
INSERT INTO "step" VALUES(2,'add Sack',0);
INSERT INTO "step" VALUES(3,'rename the campaign',0);
CREATE INDEX ix_step_undone ON step (undone);
CREATE INDEX ix_character_portrait ON character (portrait);
CREATE INDEX ix_character_leader ON character (leader);
CREATE INDEX ix_log_step ON log (step);
CREATE INDEX ix_item_owner ON item (owner);
COMMIT;
