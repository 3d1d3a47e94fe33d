/** Something that happened, or a reason, which each reader words in their own language. */
export interface Fact {
  key: string;
  params?: Param[];
}

export type Param = string | number | boolean | null | Money | Fact | readonly Param[];

export interface Money {
  /** In the currency's smallest unit. */
  amount: number;
  currency: string;
  decimals: number;
}

/** Format 1 stored its log as English sentences. */
export type FactOrText = Fact | string;

/** Each `words.ts` adds its keys to this, so that facts are checked without carrying their sentences. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Sentences {}

type ParamsOf<Sentence> = Sentence extends (...params: infer Params extends Param[]) => string
  ? Params
  : never;

export function fact<Key extends keyof Sentences>(key: Key, ...params: ParamsOf<Sentences[Key]>): Fact {
  return params.length > 0 ? { key, params } : { key };
}
