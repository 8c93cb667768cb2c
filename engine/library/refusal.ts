/** Input that the library will not take. The message is for the judge: it names the cause and what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
