import { writeFile } from 'node:fs/promises';
import { encode } from 'uqr';

/** The code fills two thirds of the picture, whatever it holds. */
const SIDE = 720;
const MARGIN = 120;

/** Writes a one-frame film of a QR code, and returns the flags that make it Chromium's camera. */
export async function cameraShowing(text: string, path: string) {
  const { data } = encode(text, { ecc: 'M' });
  const moduleAt = (pixel) => Math.floor(((pixel - MARGIN) * data.length) / (SIDE - 2 * MARGIN));
  const brightness = Uint8Array.from({ length: SIDE * SIDE }, (_, index) =>
    data[moduleAt(Math.floor(index / SIDE))]?.[moduleAt(index % SIDE)] ? 40 : 210,
  );
  const noColour = new Uint8Array((SIDE * SIDE) / 2).fill(128);
  await writeFile(path, [
    `YUV4MPEG2 W${SIDE} H${SIDE} F10:1 Ip A1:1 C420jpeg\nFRAME\n`,
    brightness,
    noColour,
  ]);
  return [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${path}`,
  ];
}
