-- CreateTable
CREATE TABLE "SiteAccess" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "signUp" TEXT NOT NULL,
    "tracker" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "note" TEXT NOT NULL,
    "email" TEXT,
    "mostUses" INTEGER NOT NULL,
    "uses" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "AccountMail" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "about" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "HiddenByBan" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "ticketNumber" INTEGER NOT NULL,
    "commentId" INTEGER
);

-- CreateTable
CREATE TABLE "Attachment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ticketNumber" INTEGER,
    "commentId" INTEGER,
    "uploaderId" TEXT,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "mediaType" TEXT NOT NULL,
    "fileHash" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "width" INTEGER,
    "height" INTEGER,
    "version" TEXT,
    "system" TEXT,
    "graphics" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Attachment_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Attachment_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Attachment_uploaderId_fkey" FOREIGN KEY ("uploaderId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TicketCrash" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "ticketNumber" INTEGER,
    "commentId" INTEGER,
    "attachmentId" TEXT,
    "fingerprint" TEXT NOT NULL,
    "version" TEXT,
    "repeats" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "exception" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "frames" TEXT NOT NULL,
    CONSTRAINT "TicketCrash_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TicketCrash_attachmentId_fkey" FOREIGN KEY ("attachmentId") REFERENCES "Attachment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BoardScript" (
    "boardId" TEXT NOT NULL,
    "typeId" TEXT NOT NULL,
    "format" INTEGER NOT NULL DEFAULT 1,
    "source" TEXT NOT NULL,

    PRIMARY KEY ("boardId", "typeId"),
    CONSTRAINT "BoardScript_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PublishedScript" (
    "typeId" TEXT NOT NULL PRIMARY KEY,
    "format" INTEGER NOT NULL DEFAULT 1,
    "source" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "ImportMark" (
    "mark" TEXT NOT NULL PRIMARY KEY,
    "ticketNumber" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "InstrumentUpload" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "formatVersion" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "credit" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "bytes" BIGINT NOT NULL,
    "fileCount" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ownerId" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    CONSTRAINT "InstrumentUpload_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "InstrumentFile" (
    "uploadId" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "lowerPath" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,

    PRIMARY KEY ("uploadId", "path"),
    CONSTRAINT "InstrumentFile_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "InstrumentUpload" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "InstrumentAssignment" (
    "slot" TEXT NOT NULL PRIMARY KEY,
    "gameId" TEXT NOT NULL,
    "uploadId" TEXT NOT NULL,
    "file" TEXT NOT NULL,
    "key" INTEGER,
    CONSTRAINT "InstrumentAssignment_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "InstrumentUpload" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Notification" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "ticketNumber" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "commentId" INTEGER,
    "status" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "readAt" DATETIME,
    "mailDueAt" DATETIME,
    "mailAttempts" INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT "Notification_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Notification_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Release" (
    "version" TEXT NOT NULL PRIMARY KEY,
    "notes" TEXT NOT NULL DEFAULT '',
    "releasedAt" DATETIME,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Event" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "url" TEXT,
    "key" TEXT,
    "authorId" TEXT,
    CONSTRAINT "Event_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Service" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "position" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Incident" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "subject" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "ticketNumber" INTEGER
);

-- CreateTable
CREATE TABLE "IncidentNote" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "incidentId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "IncidentNote_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TrafficAlert" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "host" TEXT,
    "from" DATETIME NOT NULL,
    "to" DATETIME NOT NULL,
    "isOpen" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "TicketReference" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "createdAt" DATETIME NOT NULL,
    "ticketNumber" INTEGER NOT NULL,
    "sourceNumber" INTEGER NOT NULL,
    "commentId" INTEGER,
    CONSTRAINT "TicketReference_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TicketReference_sourceNumber_fkey" FOREIGN KEY ("sourceNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TicketReference_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TicketPulse" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "atMs" BIGINT NOT NULL,
    "ticketNumber" INTEGER NOT NULL,
    "restricted" BOOLEAN NOT NULL,
    "insiderId" TEXT,
    "withdrawn" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "TicketLabel" (
    "ticketNumber" INTEGER NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("ticketNumber", "name"),
    CONSTRAINT "TicketLabel_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AffectedVersion" (
    "ticketNumber" INTEGER NOT NULL,
    "version" TEXT NOT NULL,
    "carried" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("ticketNumber", "version"),
    CONSTRAINT "AffectedVersion_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Vote" (
    "ticketNumber" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "carried" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("ticketNumber", "userId"),
    CONSTRAINT "Vote_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Vote_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Follower" (
    "ticketNumber" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "carried" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("ticketNumber", "userId"),
    CONSTRAINT "Follower_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Follower_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Unfollower" (
    "ticketNumber" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("ticketNumber", "userId")
);

-- CreateTable
CREATE TABLE "SavedView" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "page" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "query" TEXT NOT NULL,
    CONSTRAINT "SavedView_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "url" TEXT NOT NULL,
    "shape" TEXT NOT NULL,
    "topics" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "allowPrivateAddress" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "webhookId" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,
    "subject" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME,
    "failure" TEXT,
    "body" TEXT NOT NULL,
    CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Comment" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ticketNumber" INTEGER NOT NULL,
    "authorId" TEXT,
    "draftKey" TEXT,
    "externalAuthor" TEXT,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "body" TEXT NOT NULL,
    CONSTRAINT "Comment_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Comment" ("authorId", "body", "createdAt", "draftKey", "id", "ticketNumber") SELECT "authorId", "body", "createdAt", "draftKey", "id", "ticketNumber" FROM "Comment";
DROP TABLE "Comment";
ALTER TABLE "new_Comment" RENAME TO "Comment";
CREATE INDEX "Comment_ticketNumber_idx" ON "Comment"("ticketNumber");
CREATE UNIQUE INDEX "Comment_authorId_draftKey_key" ON "Comment"("authorId", "draftKey");
CREATE TABLE "new_Ticket" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "type" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "stage" INTEGER NOT NULL,
    "priority" INTEGER,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "authorId" TEXT,
    "assigneeId" TEXT,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "voteCount" INTEGER NOT NULL DEFAULT 0,
    "closedAt" DATETIME,
    "fixedVersion" TEXT,
    "duplicateOfNumber" INTEGER,
    "externalId" TEXT,
    "externalAuthor" TEXT,
    "draftKey" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "title" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    CONSTRAINT "Ticket_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Ticket_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Ticket_duplicateOfNumber_fkey" FOREIGN KEY ("duplicateOfNumber") REFERENCES "Ticket" ("number") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Ticket" ("authorId", "body", "createdAt", "draftKey", "number", "priority", "private", "revision", "stage", "status", "title", "type", "updatedAt") SELECT "authorId", "body", "createdAt", "draftKey", "number", "priority", "private", "revision", "stage", "status", "title", "type", "updatedAt" FROM "Ticket";
DROP TABLE "Ticket";
ALTER TABLE "new_Ticket" RENAME TO "Ticket";
CREATE INDEX "Ticket_duplicateOfNumber_idx" ON "Ticket"("duplicateOfNumber");
CREATE INDEX "Ticket_assigneeId_idx" ON "Ticket"("assigneeId");
CREATE INDEX "Ticket_fixedVersion_idx" ON "Ticket"("fixedVersion");
CREATE UNIQUE INDEX "Ticket_authorId_draftKey_key" ON "Ticket"("authorId", "draftKey");
CREATE TABLE "new_TicketChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ticketNumber" INTEGER NOT NULL,
    "authorId" TEXT,
    "revision" INTEGER,
    "commentId" INTEGER,
    "field" TEXT NOT NULL,
    "before" TEXT,
    "after" TEXT,
    CONSTRAINT "TicketChange_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TicketChange_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "TicketChange_commentId_fkey" FOREIGN KEY ("commentId") REFERENCES "Comment" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_TicketChange" ("after", "authorId", "before", "createdAt", "field", "id", "ticketNumber") SELECT "after", "authorId", "before", "createdAt", "field", "id", "ticketNumber" FROM "TicketChange";
DROP TABLE "TicketChange";
ALTER TABLE "new_TicketChange" RENAME TO "TicketChange";
CREATE INDEX "TicketChange_ticketNumber_idx" ON "TicketChange"("ticketNumber");
CREATE INDEX "TicketChange_commentId_idx" ON "TicketChange"("commentId");
CREATE TABLE "new_User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" TEXT NOT NULL DEFAULT 'tester',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "wantsMail" BOOLEAN NOT NULL DEFAULT true,
    "mailEpoch" INTEGER NOT NULL DEFAULT 0,
    "bannedAt" DATETIME,
    "banReason" TEXT
);
INSERT INTO "new_User" ("createdAt", "email", "emailVerified", "id", "image", "name", "role", "updatedAt") SELECT "createdAt", "email", "emailVerified", "id", "image", "name", "role", "updatedAt" FROM "User";
DROP TABLE "User";
ALTER TABLE "new_User" RENAME TO "User";
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "AccountMail_kind_about_key" ON "AccountMail"("kind", "about");

-- CreateIndex
CREATE INDEX "HiddenByBan_userId_idx" ON "HiddenByBan"("userId");

-- CreateIndex
CREATE INDEX "Attachment_ticketNumber_idx" ON "Attachment"("ticketNumber");

-- CreateIndex
CREATE INDEX "Attachment_commentId_idx" ON "Attachment"("commentId");

-- CreateIndex
CREATE INDEX "Attachment_uploaderId_idx" ON "Attachment"("uploaderId");

-- CreateIndex
CREATE INDEX "Attachment_fileHash_idx" ON "Attachment"("fileHash");

-- CreateIndex
CREATE INDEX "TicketCrash_ticketNumber_idx" ON "TicketCrash"("ticketNumber");

-- CreateIndex
CREATE INDEX "TicketCrash_attachmentId_idx" ON "TicketCrash"("attachmentId");

-- CreateIndex
CREATE INDEX "TicketCrash_fingerprint_ticketNumber_idx" ON "TicketCrash"("fingerprint", "ticketNumber");

-- CreateIndex
CREATE INDEX "ImportMark_ticketNumber_idx" ON "ImportMark"("ticketNumber");

-- CreateIndex
CREATE INDEX "InstrumentUpload_ownerId_idx" ON "InstrumentUpload"("ownerId");

-- CreateIndex
CREATE INDEX "InstrumentFile_uploadId_lowerPath_idx" ON "InstrumentFile"("uploadId", "lowerPath");

-- CreateIndex
CREATE INDEX "InstrumentFile_hash_idx" ON "InstrumentFile"("hash");

-- CreateIndex
CREATE INDEX "InstrumentAssignment_uploadId_idx" ON "InstrumentAssignment"("uploadId");

-- CreateIndex
CREATE INDEX "Notification_userId_readAt_ticketNumber_idx" ON "Notification"("userId", "readAt", "ticketNumber");

-- CreateIndex
CREATE INDEX "Notification_ticketNumber_userId_idx" ON "Notification"("ticketNumber", "userId");

-- CreateIndex
CREATE INDEX "Notification_mailDueAt_idx" ON "Notification"("mailDueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Event_key_key" ON "Event"("key");

-- CreateIndex
CREATE INDEX "Event_at_idx" ON "Event"("at");

-- CreateIndex
CREATE UNIQUE INDEX "Service_name_key" ON "Service"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Service_subject_key" ON "Service"("subject");

-- CreateIndex
CREATE INDEX "Incident_at_idx" ON "Incident"("at");

-- CreateIndex
CREATE INDEX "IncidentNote_incidentId_idx" ON "IncidentNote"("incidentId");

-- CreateIndex
CREATE INDEX "TrafficAlert_to_idx" ON "TrafficAlert"("to");

-- CreateIndex
CREATE INDEX "TicketReference_ticketNumber_idx" ON "TicketReference"("ticketNumber");

-- CreateIndex
CREATE INDEX "TicketReference_sourceNumber_idx" ON "TicketReference"("sourceNumber");

-- CreateIndex
CREATE INDEX "TicketReference_commentId_idx" ON "TicketReference"("commentId");

-- CreateIndex
CREATE INDEX "TicketLabel_name_ticketNumber_idx" ON "TicketLabel"("name", "ticketNumber");

-- CreateIndex
CREATE INDEX "AffectedVersion_version_ticketNumber_idx" ON "AffectedVersion"("version", "ticketNumber");

-- CreateIndex
CREATE INDEX "Vote_userId_idx" ON "Vote"("userId");

-- CreateIndex
CREATE INDEX "Follower_userId_idx" ON "Follower"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "SavedView_userId_page_name_key" ON "SavedView"("userId", "page", "name");

-- CreateIndex
CREATE UNIQUE INDEX "WebhookDelivery_id_key" ON "WebhookDelivery"("id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_webhookId_dueAt_idx" ON "WebhookDelivery"("webhookId", "dueAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_subject_idx" ON "WebhookDelivery"("subject");

-- CreateIndex
CREATE UNIQUE INDEX "Account_providerId_accountId_key" ON "Account"("providerId", "accountId");
