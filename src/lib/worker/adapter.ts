export interface FoundAdapter {
	/** As much of the card's name as the browser gives. */
	name: string;
	/** Whether the processor only emulates a card. */
	software: boolean;
}

/** The graphics card that WebGPU offers. Of a laptop's two it is the stronger, as onnxruntime asks for that one. */
export async function findAdapter(): Promise<FoundAdapter | undefined> {
	const adapter = await navigator.gpu
		?.requestAdapter({ powerPreference: 'high-performance' })
		.catch(() => null);
	if (!adapter) return undefined;
	const { isFallbackAdapter, vendor, architecture, device, description } = adapter.info ?? {};
	const name = [vendor, architecture, description || device].filter(Boolean).join(' ') || 'unnamed';
	return { name, software: !!isFallbackAdapter || /swiftshader|llvmpipe/i.test(name) };
}
