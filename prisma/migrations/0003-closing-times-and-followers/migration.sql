-- A closed ticket closed when it last went from an open status to a closed one.
UPDATE "Ticket" SET "closedAt" = coalesce(
  (SELECT max("createdAt") FROM "TicketChange"
    WHERE "ticketNumber" = "Ticket"."number" AND "field" = 'status'
      AND "before" NOT IN ('fixed', 'wont_fix', 'duplicate')),
  "updatedAt")
WHERE "status" IN ('fixed', 'wont_fix', 'duplicate') AND "closedAt" IS NULL;

-- Reporters and commenters follow.
INSERT OR IGNORE INTO "Follower" ("ticketNumber", "userId")
SELECT "number", "authorId" FROM "Ticket" WHERE "authorId" IS NOT NULL
UNION SELECT "ticketNumber", "authorId" FROM "Comment" WHERE "authorId" IS NOT NULL;

-- Which revision an earlier edit made was not recorded. Taking the latest errs towards a conflict, never a lost text.
UPDATE "TicketChange" SET "revision" = (SELECT "revision" FROM "Ticket" WHERE "number" = "ticketNumber")
WHERE "field" IN ('title', 'body', 'type', 'private') AND "revision" IS NULL;
