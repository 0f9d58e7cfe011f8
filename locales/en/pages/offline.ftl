### The home page's line about playing with no connection.

offline_state =
    { $state ->
        [saving] Saving for offline play… { $percent }%
        [broken] Not saved for offline play yet. Trying again…
       *[ready] Ready to play offline
    }
