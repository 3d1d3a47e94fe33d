<script lang="ts">
  import Cards from '#app/games/challenge-bingo/cards/Cards.svelte';
</script>

<Cards />
