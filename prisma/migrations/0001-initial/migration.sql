-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" TEXT NOT NULL DEFAULT 'tester',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "userId" TEXT NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "scope" TEXT,
    "password" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "userId" TEXT NOT NULL,
    CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Verification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "userId" TEXT NOT NULL,
    CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Board" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "visibility" TEXT NOT NULL DEFAULT 'unlisted',
    "takenDownAt" DATETIME,
    "takedownReason" TEXT,
    "version" INTEGER NOT NULL,
    "components" INTEGER NOT NULL,
    "wires" INTEGER NOT NULL,
    "hasSound" BOOLEAN NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ownerId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "sortTitle" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    CONSTRAINT "Board_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BoardVersion" (
    "boardId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "note" TEXT NOT NULL,
    "fileHash" TEXT NOT NULL,
    "extension" TEXT NOT NULL,
    "fileBytes" INTEGER NOT NULL,
    "pictureHash" TEXT NOT NULL,
    "thumbnailHash" TEXT NOT NULL,
    "components" INTEGER NOT NULL,
    "wires" INTEGER NOT NULL,
    "parts" JSONB NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("boardId", "number"),
    CONSTRAINT "BoardVersion_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BoardTag" (
    "boardId" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("boardId", "name"),
    CONSTRAINT "BoardTag_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BoardReport" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "boardId" TEXT NOT NULL,
    "reporterId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "closedAt" DATETIME,
    CONSTRAINT "BoardReport_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "BoardReport_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Ticket" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "type" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "stage" INTEGER NOT NULL,
    "priority" INTEGER,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "authorId" TEXT,
    "draftKey" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "title" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    CONSTRAINT "Ticket_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ticketNumber" INTEGER NOT NULL,
    "authorId" TEXT,
    "draftKey" TEXT,
    "body" TEXT NOT NULL,
    CONSTRAINT "Comment_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TicketChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ticketNumber" INTEGER NOT NULL,
    "authorId" TEXT,
    "field" TEXT NOT NULL,
    "before" TEXT,
    "after" TEXT,
    CONSTRAINT "TicketChange_ticketNumber_fkey" FOREIGN KEY ("ticketNumber") REFERENCES "Ticket" ("number") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TicketChange_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "Account_userId_idx" ON "Account"("userId");

-- CreateIndex
CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE INDEX "ApiToken_userId_idx" ON "ApiToken"("userId");

-- CreateIndex
CREATE INDEX "Board_ownerId_createdAt_idx" ON "Board"("ownerId", "createdAt");

-- CreateIndex
CREATE INDEX "Board_visibility_takenDownAt_createdAt_id_idx" ON "Board"("visibility", "takenDownAt", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Board_visibility_takenDownAt_updatedAt_id_idx" ON "Board"("visibility", "takenDownAt", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Board_visibility_takenDownAt_components_id_idx" ON "Board"("visibility", "takenDownAt", "components", "id");

-- CreateIndex
CREATE INDEX "Board_visibility_takenDownAt_sortTitle_id_idx" ON "Board"("visibility", "takenDownAt", "sortTitle", "id");

-- CreateIndex
CREATE INDEX "BoardVersion_fileHash_idx" ON "BoardVersion"("fileHash");

-- CreateIndex
CREATE INDEX "BoardVersion_pictureHash_idx" ON "BoardVersion"("pictureHash");

-- CreateIndex
CREATE INDEX "BoardVersion_thumbnailHash_idx" ON "BoardVersion"("thumbnailHash");

-- CreateIndex
CREATE INDEX "BoardTag_name_boardId_idx" ON "BoardTag"("name", "boardId");

-- CreateIndex
CREATE INDEX "BoardReport_boardId_reporterId_idx" ON "BoardReport"("boardId", "reporterId");

-- CreateIndex
CREATE INDEX "BoardReport_closedAt_idx" ON "BoardReport"("closedAt");

-- CreateIndex
CREATE INDEX "Ticket_type_number_stage_priority_private_authorId_idx" ON "Ticket"("type", "number" DESC, "stage", "priority", "private", "authorId");

-- CreateIndex
CREATE INDEX "Ticket_stage_number_type_priority_private_authorId_idx" ON "Ticket"("stage", "number" DESC, "type", "priority", "private", "authorId");

-- CreateIndex
CREATE INDEX "Ticket_priority_number_type_stage_private_authorId_idx" ON "Ticket"("priority", "number", "type", "stage", "private", "authorId");

-- CreateIndex
CREATE INDEX "Ticket_createdAt_number_private_authorId_idx" ON "Ticket"("createdAt", "number", "private", "authorId");

-- CreateIndex
CREATE UNIQUE INDEX "Ticket_authorId_draftKey_key" ON "Ticket"("authorId", "draftKey");

-- CreateIndex
CREATE INDEX "Comment_ticketNumber_idx" ON "Comment"("ticketNumber");

-- CreateIndex
CREATE UNIQUE INDEX "Comment_authorId_draftKey_key" ON "Comment"("authorId", "draftKey");

-- CreateIndex
CREATE INDEX "TicketChange_ticketNumber_idx" ON "TicketChange"("ticketNumber");
