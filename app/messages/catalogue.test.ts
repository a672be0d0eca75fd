import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from './languages';

const flatten = (key, value) =>
  typeof value === 'string'
    ? [[key, value]]
    : Object.entries(value).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));

function messagesOf(language) {
  const folder = new URL(`${language}/`, import.meta.url);
  return readdirSync(folder).flatMap((file) => flatten(file, JSON.parse(readFileSync(new URL(file, folder), 'utf8'))));
}

const [LITERAL, SELECT, POUND] = [0, 5, 7];

/** The values, tags and choices that a message uses. Plural forms differ between languages, and are left out. */
const slotsOf = (elements) =>
  elements.flatMap(({ type, value, options = {}, children = [] }) =>
    type === LITERAL || type === POUND
      ? []
      : [
          `${type} ${value}`,
          ...(type === SELECT ? Object.keys(options).map((choice) => `${value}=${choice}`) : []),
          ...slotsOf([...children, ...Object.values(options).flatMap((option) => option.value)]),
        ],
  );

const shapesOf = (language) =>
  Object.fromEntries(
    messagesOf(language).map(([key, message]) => [
      key,
      new Set(slotsOf(new IntlMessageFormat(message, language).getAst())),
    ]),
  );

test.each(LANGUAGE_CODES.slice(1))('%s has every message, with the same values, tags and choices', (language) => {
  expect(shapesOf(language)).toEqual(shapesOf('en'));
});
