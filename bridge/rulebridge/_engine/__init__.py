"""The pure engine: state, an action, dice and answers in; changes and their explanation out."""
