/** A failure that the user can put right, so it is shown as a sentence with no stack. */
export class Explained extends Error {}

/** @param {() => unknown} work */
export async function explain(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Explained)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
