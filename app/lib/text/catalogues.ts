import toRuntime, { type CatalogModule, type Runtime } from 'wuchale/runtime';
import { once } from '../loading.ts';
import { language } from './formats.ts';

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
export async function withWords<Module>(module: Module): Promise<Module> {
  await Promise.all(wanted.map((load) => load()));
  return module;
}
