"""Each function here turns the editor's state into elements, and changes nothing."""
