import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TRAEFIK_FLAGS } from '@/ingest/format/traefik-settings';
import { findCompose, readCompose } from './compose.fixture';

const program = await findCompose();
const GIVEN = { BACKPLANE_DOMAIN: 'beta.example.com', MONGODB_PASSWORD: 'chosen' };

describe.skipIf(!program)('docker-compose.yml', () => {
  test.each(Object.keys(GIVEN))('is refused without %s, and says what to set', async (name) => {
    await expect(readCompose(program, { ...GIVEN, [name]: '' })).rejects.toThrow(new RegExp(`${name}.*set it in .env`));
  });

  test('gives Traefik the access log that the traffic page asks for', async () => {
    const { services } = await readCompose(program, GIVEN);
    expect(services.traefik.command).toEqual(expect.arrayContaining(TRAEFIK_FLAGS.split('\n')));
  });

  test('confines every service, and publishes only Traefik', async () => {
    const { services, networks } = await readCompose(program, GIVEN);
    expect(Object.keys(services)).toEqual(['ingester', 'mongodb', 'portal', 'traefik']);
    for (const [name, service] of Object.entries(services)) {
      expect(service).toMatchObject({ cap_drop: ['ALL'], read_only: true, restart: 'unless-stopped' });
      expect(service.user).toMatch(/^(1000:1000|mongodb)$/);
      expect(service.healthcheck.test[0]).toBe('CMD');
      expect(service.volumes.filter(({ type }) => type !== 'volume')).toEqual([]);
      expect(service.ports?.map(({ published }) => published)).toEqual(name === 'traefik' ? ['80', '443'] : undefined);
    }
    expect(Object.keys(services.mongodb.networks)).toEqual(['database']);
    expect(Object.keys(services.traefik.networks)).toEqual(['edge']);
    expect(networks.database.internal).toBe(true);
  });

  test('mounts volumes only on folders that our images hand to their user', async () => {
    const { services } = await readCompose(program, GIVEN);
    const stages = readFileSync('Dockerfile', 'utf8').split(/^FROM /m);
    for (const { build, volumes } of [services.traefik, services.portal, services.ingester]) {
      const stage = stages.find((text) => text.includes(` AS ${build.target}\n`));
      const owned = /chown 1000:1000 (.*)/.exec(stage)[1].split(' ');
      expect(owned).toEqual(expect.arrayContaining(volumes.map(({ target }) => target)));
    }
  });
});
