-- AlterTable
ALTER TABLE "ApiToken" ADD COLUMN "lastUsedAt" DATETIME;

-- AlterTable
ALTER TABLE "Board" ADD COLUMN "hasModParts" BOOLEAN;
ALTER TABLE "Board" ADD COLUMN "passesTests" BOOLEAN;
ALTER TABLE "Board" ADD COLUMN "testedBy" TEXT;

-- CreateTable
CREATE TABLE "Retention" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "days" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "BanMark" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "banId" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actorId" TEXT,
    "via" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "personId" TEXT,
    "subject" TEXT,
    "detail" JSONB NOT NULL
);

-- CreateTable
CREATE TABLE "DataSet" (
    "boardId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "format" INTEGER NOT NULL DEFAULT 1,
    "characters" INTEGER NOT NULL,
    "passed" INTEGER NOT NULL DEFAULT 0,
    "failed" INTEGER NOT NULL DEFAULT 0,
    "problem" TEXT,
    "csv" TEXT NOT NULL,

    PRIMARY KEY ("boardId", "name"),
    CONSTRAINT "DataSet_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StorageQuota" (
    "holder" TEXT NOT NULL PRIMARY KEY,
    "gigabytes" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "TakenDownFile" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "mark" TEXT NOT NULL,
    "boardId" TEXT NOT NULL
);

-- CreateIndex
CREATE INDEX "AuditEntry_action_idx" ON "AuditEntry"("action");

-- CreateIndex
CREATE INDEX "AuditEntry_actorId_idx" ON "AuditEntry"("actorId");

-- CreateIndex
CREATE INDEX "AuditEntry_personId_idx" ON "AuditEntry"("personId");

-- CreateIndex
CREATE INDEX "AuditEntry_at_idx" ON "AuditEntry"("at");

-- CreateIndex
CREATE INDEX "TakenDownFile_mark_idx" ON "TakenDownFile"("mark");
