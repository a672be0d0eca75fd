/** The longer answers of each type's form, after its description. Each becomes a section of the ticket's text. */
export const SECTIONS = { bug: ['steps'], feature: ['reason'], feedback: [] } as const;

/** A bug's short answers, which become a list at the end of its text. */
export const FACTS = ['version', 'system', 'graphics', 'mode', 'mods', 'language'] as const;

export const LONGEST_FACT = 300;
