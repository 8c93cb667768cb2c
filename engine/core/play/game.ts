import type { Catalogue } from '../cards/catalogue';
import type { Dialect, Handle } from '../language/dialect';
import type { Citation } from '../result';
import type { Rewording } from '../scenario';
import type { Facts, Total, TotalTerms } from './facts';
import type { Ruleset } from './ruleset';
import type { Seat } from './state';
import { type GameObject, isPlayer, type Player, type State } from './state';
import type { Particulars, QuotedCost, Transcript } from './transcript';
import { lastKnown, type View } from './view';

/** What stays the same for a whole run. */
export interface Setting<D extends Dialect> {
  readonly rules: Ruleset<D>;
  readonly catalogue: Catalogue<D>;
  /** Ids that the scenario gives out, now or in a later step. */
  readonly reservedIds: ReadonlySet<string>;
  /** Nothing is known of what was not entered. */
  readonly isPartial: boolean;
  readonly facts: Facts;
  /** The keys of the words by which the scenario's questions name objects and players. */
  readonly askedAbout: ReadonlySet<string>;
  readonly totals: Readonly<Record<Total<D>, TotalTerms>>;
}

export interface Happening extends Omit<Particulars, 'doer'> {
  readonly kind: string;
  readonly text: string;
  readonly source?: Handle;
  readonly doer?: Handle;
  readonly objects?: readonly Handle[];
  readonly rules?: readonly Citation[];
  readonly before?: string;
  readonly after?: string;
  readonly amount?: number;
}

/** The fields of the state that no continuous effect can read, so that changing them keeps the view. */
const OUTSIDE_LAYERS: ReadonlySet<string> = new Set(['triggers', 'used', 'clock', 'priority', 'passes']);

const views = new WeakMap<object, unknown>();

/** A draft for one piece of work. It is kept if the work finishes, and dropped if it is interrupted. */
export class Game<D extends Dialect> {
  readonly rules: Ruleset<D>;
  /** Whose instruction is being carried out, for the log. */
  doer?: Handle;

  constructor(
    readonly setting: Setting<D>,
    public state: State<D>,
    public transcript: Transcript,
  ) {
    this.rules = setting.rules;
  }

  /** A copy to try something on, and drop. */
  draft(): Game<D> {
    return new Game(this.setting, this.state, this.transcript);
  }

  /** Layers are derived, never stored: this only remembers the answer for a state that cannot change. */
  get view(): View<D> {
    if (!views.has(this.state)) views.set(this.state, this.rules.derive(this, this.state));
    return views.get(this.state) as View<D>;
  }

  update(patch: Partial<State<D>>): void {
    const view = views.get(this.state);
    this.state = { ...this.state, ...patch };
    if (view && Object.keys(patch).every((field) => OUTSIDE_LAYERS.has(field))) views.set(this.state, view);
  }

  updateTable(patch: Partial<D['table']>): void {
    this.update({ table: { ...this.state.table, ...patch } });
  }

  /** Changes some fields of one part of the table. */
  updatePart<Part extends keyof D['table']>(part: Part, patch: Partial<D['table'][Part]>): void {
    const { table } = this.state;
    this.update({ table: { ...table, [part]: { ...table[part], ...patch } } });
  }

  object(id: string): GameObject<D> {
    const object = this.state.objects.get(id);
    if (!object) throw new Error(`There is no object "${id}".`);
    return object;
  }

  put(object: GameObject<D>): void {
    this.update({ objects: new Map(this.state.objects).set(object.id, object) });
  }

  updateObject(id: string, patch: Partial<GameObject<D>>): void {
    this.put({ ...this.object(id), ...patch });
  }

  updateStatus(id: string, patch: Partial<D['status']>): void {
    this.updateObject(id, { status: { ...this.object(id).status, ...patch } });
  }

  player(name: string): Player<D> {
    const player = this.state.players.find((one) => one.name === name);
    if (!player) throw new Error(`There is no player "${name}".`);
    return player;
  }

  updatePlayer(name: string, patch: Partial<Seat> | Partial<D['player']>): void {
    this.update({ players: this.state.players.map((one) => (one.name === name ? { ...one, ...patch } : one)) });
  }

  /** Gives out the next timestamp. */
  tick(): number {
    this.update({ clock: this.state.clock + 1 });
    return this.state.clock;
  }

  /** What to call an object or player in a sentence. */
  nameOf(handle: Handle): string {
    if (isPlayer(handle)) return handle.id;
    return lastKnown(this.view, handle)?.traits.name || (this.state.objects.get(handle.id)?.card.name ?? handle.id);
  }

  /** How the log and the answers refer to a source: its id, or its card's name where it has none. */
  labelOf(handle: Handle): string {
    const object = isPlayer(handle) ? undefined : this.state.objects.get(handle.id);
    return object?.origin === 'unnamed' || object?.origin === 'hidden' ? object.card.name : handle.id;
  }

  log({ source, objects = [], rules = [], doer = this.doer, ...words }: Happening): void {
    const { log, step } = this.transcript;
    const entry = {
      seq: log.length + 1,
      step: step.number,
      ...words,
      source: source ? this.labelOf(source) : null,
      objects: objects.map((handle) => handle.id),
      rules,
      timestamp: this.state.clock,
      doer: doer?.id,
    };
    this.transcript = { ...this.transcript, log: [...log, entry] };
  }

  assume(assumption: string): void {
    const { assumptions } = this.transcript;
    if (assumptions.includes(assumption)) return;
    this.transcript = { ...this.transcript, assumptions: [...assumptions, assumption] };
  }

  assumeRewording({ card, text, as }: Rewording): void {
    this.assume(`On ${card}, the judge ${as === null ? `set aside "${text}"` : `reworded "${text}" as "${as}"`}.`);
  }

  /** Makes the result `unsure`, on account of these words on this card, unless the judge has set them aside. */
  doubt(card: string, text: string): void {
    const { doubts } = this.transcript;
    if (this.setting.catalogue.setAsideOn(card).includes(text)) this.assumeRewording({ card, text, as: null });
    else if (!doubts.some((doubt) => doubt.card === card && doubt.text === text))
      this.transcript = { ...this.transcript, doubts: [...doubts, { card, text }] };
  }

  /** For a step that is only tried, says why something that might have stood in its way does not. */
  allow(words: () => string, ...rules: readonly Citation[]): void {
    if (this.transcript.step.triedFor === 'may') this.log({ kind: 'allowed', text: words(), rules });
  }

  quote(price: QuotedCost): void {
    if (this.transcript.step.triedFor === 'cost' && !this.transcript.step.price) this.updateStep({ price });
  }

  updateStep(patch: Partial<Transcript['step']>): void {
    this.transcript = { ...this.transcript, step: { ...this.transcript.step, ...patch } };
  }
}
