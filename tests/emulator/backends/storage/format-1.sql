-- A suite's file as format 1 wrote it. Never regenerate this.
PRAGMA application_id = 1296647248;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE records (
        store BLOB, id INTEGER, data BLOB, checksum INTEGER, PRIMARY KEY (store, id));
INSERT INTO "records" VALUES(X'73636F726573',1,X'00FF',1538216866);
INSERT INTO "records" VALUES(X'73636F726573',4,X'',1420713838);
CREATE TABLE stores (
        name BLOB PRIMARY KEY, modified INTEGER, version INTEGER, next_id INTEGER,
        shared INTEGER, writable INTEGER, checksum INTEGER);
INSERT INTO "stores" VALUES(X'73636F726573',1234,7,5,1,0,3551437195);
COMMIT;
