import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, stringify } from 'yaml';
import { spelling } from '../core/fields';
import type { Path } from '../core/play/interruptions';
import type { Invalid } from '../core/result';
import { checkScenario } from './schema';
import type { Scenario } from './types';

export const FILE_LIMITS = { characters: 2_000_000, document: 300_000, aliases: 100, nesting: 40 } as const;
const TOO_DEEP = `Lists and fields may nest ${FILE_LIMITS.nesting} deep.`;

/** One scenario of a file, or what is wrong with it. */
export interface FileEntry {
  readonly scenario: Scenario | Invalid;
  /** Adds the line to a fault that is found when the scenario is run. */
  locate(fault: Invalid): Invalid;
}

/** Reads YAML or JSON: one scenario, several separated by `---`, or a list of them. */
export function parseScenarios(text: string): FileEntry[] {
  if (text.length > FILE_LIMITS.characters)
    return [refused(`A scenario file may hold ${FILE_LIMITS.characters} characters.`)];
  if (nestingOf(text) > FILE_LIMITS.nesting) return [refused(TOO_DEEP)];
  const typed = asTyped(text);
  if (typed.split(/^---/m).some((document) => document.length > FILE_LIMITS.document))
    return [
      refused(
        `A scenario, or a list of them, may hold ${FILE_LIMITS.document} characters. Put "---" between scenarios.`,
      ),
    ];
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(typed, { lineCounter, prettyErrors: false, merge: true });
  const entries = documents.flatMap((document) => entriesOf(document, lineCounter));
  return entries.length > 0 ? entries : [refused('The file holds no scenario.')];
}

export function makeScenarioFile(scenario: Scenario): string {
  return stringify(scenario, { aliasDuplicateObjects: false, lineWidth: 120 });
}

/** Undoes what a paste from a chat or a web page adds, and keeps each line at its number. */
function asTyped(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w* *$/gm, '---')
    .replace(/^\/\//gm, '#');
}

function entriesOf(document: Document.Parsed, lines: LineCounter): FileEntry[] {
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') return [refused(TOO_DEEP)];
  if (error) return [refused(`line ${lines.linePos(error.pos[0]).line}: ${error.message}.`)];
  let content: unknown;
  try {
    content = document.toJS({ maxAliasCount: FILE_LIMITS.aliases });
  } catch (cause) {
    if (!(cause instanceof ReferenceError)) throw cause;
    return [refused(`line ${lines.linePos(document.range[0]).line}: ${cause.message}.`)];
  }
  if (content === null) return [];
  return [content].flat().map((input, index) => {
    const locate = (fault: Invalid): Invalid => {
      const path = [...(Array.isArray(content) ? [index] : []), ...(fault.path ?? [])];
      return { ...fault, error: `line ${lines.linePos(offsetOf(document.contents, path) ?? 0).line}: ${fault.error}` };
    };
    const scenario = checkScenario(input);
    return { scenario: 'status' in scenario ? locate(scenario) : scenario, locate };
  });
}

/** Where the deepest part of the path that exists in the file begins. */
function offsetOf(node: unknown, [part, ...rest]: Path): number | undefined {
  if (!isNode(node)) return undefined;
  if (isSeq(node) && typeof part === 'number') return offsetOf(node.items[part], rest) ?? node.range?.[0];
  const isField = (key: unknown): boolean => isScalar(key) && spelling(String(key.value), [String(part)]) === part;
  const pair = isMap(node) ? node.items.find(({ key }) => isField(key)) : undefined;
  return (rest.length > 0 ? offsetOf(pair?.value, rest) : undefined) ?? offsetOf(pair?.key, []) ?? node.range?.[0];
}

function nestingOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth += '[{'.includes(bracket) ? 1 : -1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function refused(error: string): FileEntry {
  return { scenario: { status: 'invalid', error }, locate: (fault) => fault };
}
