import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { seenSubjects } from '@/analytics/status/service-health';
import { keyOf, subjectOf } from '@/analytics/status/subject';
import { database } from '@/platform/database/client';
import { line, parseInput } from '@/platform/parse-input';
import { fieldRefusal, Refusal } from '@/platform/refusal';

const MOST_SERVICES = 50;

const serviceId = z.object({ id: z.coerce.number().int() });
const serviceInput = z.object({
  id: z.coerce.number().int().optional(),
  name: line(60),
  by: z.enum(['host', 'router']),
  value: line(300),
});

export const servicesInOrder = () => database().service.findMany({ orderBy: [{ position: 'asc' }, { id: 'asc' }] });

export async function listServices(viewer: Viewer) {
  requireRole(viewer, 'staff');
  return (await servicesInOrder()).map(({ id, name, subject }) => {
    const { host, router = '' } = subjectOf(subject);
    return {
      id,
      name,
      subject,
      by: host === undefined ? ('router' as const) : ('host' as const),
      value: host ?? router,
    };
  });
}

/** The hosts and routers of the traffic, to choose from. */
export async function serviceChoices(viewer: Viewer, now = new Date()) {
  requireRole(viewer, 'staff');
  return seenSubjects(now.getTime());
}

/** As the log has it, also when it was pasted as an address. */
function hostOf(text: string): string {
  const host = URL.parse(text.includes('://') ? text : `http://${text}`)?.hostname;
  if (!host) throw fieldRefusal('value', 'invalid', `"${text}" is no host, such as shop.example.com.`);
  return host;
}

/** Adds a service, or with `id` changes one. */
export async function saveService(viewer: Viewer, input: unknown): Promise<void> {
  requireRole(viewer, 'staff');
  const { id, name, by, value } = parseInput(serviceInput, input);
  const subject = keyOf(by === 'host' ? { host: hostOf(value) } : { router: value });
  await database().$transaction(async ({ service }) => {
    const others = (await service.findMany()).filter((other) => other.id !== id);
    const twin = others.find((other) => other.name === name || other.subject === subject);
    if (twin) throw new Refusal('invalid', `The service "${twin.name}" has that ${twin.name === name ? 'name' : by}.`);
    if (others.length >= MOST_SERVICES)
      throw new Refusal('invalid', `The page shows at most ${MOST_SERVICES} services.`);
    const position = Math.max(0, ...others.map((other) => other.position)) + 1;
    if (id === undefined) await service.create({ data: { name, subject, position } });
    else await service.updateMany({ where: { id }, data: { name, subject } });
  });
}

export async function removeService(viewer: Viewer, input: unknown): Promise<void> {
  requireRole(viewer, 'staff');
  await database().service.deleteMany({ where: parseInput(serviceId, input) });
}

export async function moveServiceUp(viewer: Viewer, input: unknown): Promise<void> {
  requireRole(viewer, 'staff');
  const { id } = parseInput(serviceId, input);
  await database().$transaction(async ({ service }) => {
    const all = await service.findMany({ orderBy: { position: 'asc' } });
    const index = all.findIndex((other) => other.id === id);
    const [above, own] = [all[index - 1], all[index]];
    if (!above || !own) return;
    await service.update({ where: { id }, data: { position: above.position } });
    await service.update({ where: { id: above.id }, data: { position: own.position } });
  });
}
