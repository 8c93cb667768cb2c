import { describe, expect, it } from 'vitest';
import { ruled } from '../../scenario/testing';
import { ATTACKING, DEFENDING, enemy, type Piece, scenarioOf, unit } from '../testing';

const asked = (pieces: readonly Piece[], ids: readonly string[], steps: Record<string, unknown>[] = []) =>
  ruled(scenarioOf(pieces, steps, { ask: ids.map((of) => ({ what: 'assignedFirst', of, whether: true })) })).replies ??
  [];

describe('which unit may be assigned combat damage first', () => {
  const raider = unit('raider', 3, '', ATTACKING);
  const wall = enemy('wall', 4, '[Tank]', DEFENDING);
  const scout = enemy('scout', 1, '', DEFENDING);
  const archer = enemy('archer', 1, '[Backline]', DEFENDING);

  it('is only a Tank, where there is one (815)', () => {
    const [no, yes] = asked([raider, wall, scout], ['scout', 'wall']);
    expect(no).toEqual({
      question: 'May The scout be assigned combat damage first?',
      value: false,
      sentence: 'No, the scout may not be assigned combat damage first.',
      because: 'The wall has Tank, and must be assigned lethal damage before any unit without it.',
      rules: ['815', '467.2.c.6'],
    });
    expect(yes?.value).toBe(true);
  });

  it('is a unit with Backline only where all have it (826)', () => {
    expect(asked([raider, archer, scout], ['archer', 'scout']).map(({ value }) => value)).toEqual([false, true]);
    expect(asked([raider, archer, { ...archer, id: 'other' }], ['archer'])[0]?.value).toBe(true);
  });

  it('is any, for a player who ignores Tank', () => {
    const sapper = unit('sapper', 2, 'You ignore [Tank] while assigning combat damage here.', ATTACKING);
    expect(asked([sapper, wall, scout], ['scout'])[0]).toMatchObject({
      value: true,
      because: 'The wall has Tank, but A ignores that because of The sapper. A chooses among The wall and The scout.',
    });
  });

  it('cannot be asked once the combat is over', () => {
    expect(() => asked([raider, wall, scout], ['scout'], [{ combat: 'left' }])).toThrow(/not a unit in a combat/);
  });
});
