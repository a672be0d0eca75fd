import type { Namespace } from './catalogue';

/** Each file is a chunk of its own, in the browser too. */
async function loadMessages(language: string, namespaces: Namespace[]): Promise<object> {
  const load = async (namespace: Namespace) => {
    const file = namespace.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [namespace, (await import(`./${language}/${file}.json`)).default];
  };
  return Object.fromEntries(await Promise.all(namespaces.map(load)));
}

const requests = new Map<string, Promise<object>>();

/** The same promise each time, as React's `use` needs. */
export function keptMessages(language: string, namespaces: Namespace[]): Promise<object> {
  const key = [language, ...namespaces].join();
  const messages = requests.get(key) ?? loadMessages(language, namespaces);
  requests.set(key, messages);
  return messages;
}
