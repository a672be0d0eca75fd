import { audit } from '@/accounts/audit';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { isModPart, partForType } from '@/circuit/parts/part-table';
import { parseScript } from '@/circuit/script/parse-script';
import { orScriptError, ScriptError } from '@/circuit/script/script-error';
import { unmarkBoardsWithModParts } from '@/gallery/data-sets/mark';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { type Definition, MOST_CHARACTERS_PUBLISHED, MOST_SCRIPTS, namedType, newScript } from './schemas';

/** Gives a mod's part a script on every board whose owner has bound none. */
export async function publishScript(viewer: Viewer, type: unknown, input: unknown): Promise<Definition> {
  const staff = requireRole(viewer, 'staff');
  const { typeId } = parseInput(namedType, { typeId: type });
  const { source } = parseInput(newScript, input);
  if (!isModPart(partForType(typeId))) throw new Refusal('invalid', `${typeId} is one of the game's own parts.`);
  if (!/^[^.]+\../.test(typeId)) {
    throw new Refusal('invalid', `A part's type id is its mod's id, a dot and a name, not "${typeId}".`);
  }
  const script = orScriptError(() => parseScript(source));
  if (script instanceof ScriptError) throw new Refusal('invalid', script.message);
  const others = await database().publishedScript.findMany({ where: { typeId: { not: typeId } } });
  const characters = others.reduce((count, other) => count + other.source.length, source.length);
  if (others.length >= MOST_SCRIPTS.published || characters > MOST_CHARACTERS_PUBLISHED) {
    const most = `${MOST_SCRIPTS.published} scripts of ${MOST_CHARACTERS_PUBLISHED.toLocaleString('en')} characters in all`;
    throw new Refusal('tooLarge', `Up to ${most} can be published.`);
  }
  await database().$transaction(async (transaction) => {
    await transaction.publishedScript.upsert({ where: { typeId }, create: { typeId, source }, update: { source } });
    await unmarkBoardsWithModParts(transaction);
    await audit(transaction, staff, 'script.published', { subject: typeId });
  });
  return { typeId, origin: 'published', source };
}

export async function withdrawScript(viewer: Viewer, typeId: string): Promise<void> {
  const staff = requireRole(viewer, 'staff');
  await database().$transaction(async (transaction) => {
    const { count } = await transaction.publishedScript.deleteMany({ where: { typeId } });
    if (count === 0) throw new Refusal('notFound', `No script is published for ${typeId}.`);
    await unmarkBoardsWithModParts(transaction);
    await audit(transaction, staff, 'script.withdrawn', { subject: typeId });
  });
}
