import { ruled } from '../testing';

/** For tests: the first reply, as it is read out. */
export const said = (scenario: object): string | undefined =>
  ruled(scenario).replies?.map(({ sentence, because }) => `${sentence} ${because}`)[0];
