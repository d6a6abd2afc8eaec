"""The whole game, menus too: `App.dispatch(event)` returns the frame that the page paints."""
