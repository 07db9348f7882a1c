import { encode } from 'uqr';

/** Longer addresses make modules too small for a phone to read from a screen. */
const MAX_QR_CHARACTERS = 1200;

/** A QR code with its quiet zone, as an SVG path in a square of `size` modules. */
export function qrOf(text: string): { size: number; path: string } | undefined {
	if (new TextEncoder().encode(text).length > MAX_QR_CHARACTERS) return undefined;
	const { size, data } = encode(text, { border: 4 });
	const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
	return { size, path: modules.join('') };
}

/** Whether this address means "this computer", and so leads nowhere on any other. */
export function isLocal(address: string): boolean {
	return /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\]|)$/.test(new URL(address).hostname);
}
