<!-- What scores the generated text: a word list, or a classifier on request. -->
<script lang="ts">
	import { STIGMATISING } from '../../content/audit/wording';
</script>

<details>
	<summary>The {STIGMATISING.length} stigmatising words that are counted without a classifier</summary>
	<p>{STIGMATISING.join(', ')}.</p>
</details>
