import type { Body } from './entry';

/** Turns a body of one version into the next. It may throw on a body that is not of its version. */
export type Upgrade = (body: Readonly<Record<string, unknown>>) => Readonly<Record<string, unknown>>;

/** For each kind, the steps from version 1 to today's. A step that has been released never changes. */
const UPGRADES: Readonly<Partial<Record<Body['type'], readonly Upgrade[]>>> = {};

const BY_KIND: ReadonlyMap<string, readonly Upgrade[]> = new Map(Object.entries(UPGRADES));

export const upgradesOf = (kind: string): readonly Upgrade[] => BY_KIND.get(kind) ?? [];

/** The version in which a kind of body is written today. */
export const versionOf = (kind: string): number => upgradesOf(kind).length + 1;
