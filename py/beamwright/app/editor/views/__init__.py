"""What the editor shows. Each function turns the workbench into elements, and changes nothing."""
