import toRuntime, { type CatalogModule, type Runtime } from 'wuchale/runtime';
import { once } from '../loading.ts';
import { language } from './formats.ts';
import { mayBringWords } from './on-the-way.svelte.ts';

type LoadCatalogue = (area: string, language: string) => Promise<CatalogModule>;

const wanted: (() => Promise<void>)[] = [];

/** Called as the first code of an area arrives. `app.html` has chosen the language by then. */
export function useCatalogue(area: string, load: LoadCatalogue): () => Runtime {
  let runtime: Runtime;
  wanted.push(
    once(async () => {
      runtime = toRuntime(await load(area, language));
    }),
  );
  return () => runtime;
}

/** The build passes every `import()` through this, so that no screen is shown before its words. */
export function withWords<Module>(importing: Promise<Module>): Promise<Module> {
  const loading = importing.then(async (module) => {
    await Promise.all(wanted.map((load) => load()));
    return module;
  });
  mayBringWords(loading);
  return loading;
}
