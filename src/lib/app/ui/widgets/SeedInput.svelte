<!-- Passes on only a valid seed. Of any other, the browser says what is wrong. -->
<script lang="ts">
	const {
		seed,
		max = 999_999,
		onchange
	}: { seed: number; max?: number; onchange: (seed: number) => void } = $props();

	function change({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
		if (input.reportValidity()) onchange(input.valueAsNumber);
	}
</script>

<input type="number" required min="0" {max} value={seed} onchange={change} />
