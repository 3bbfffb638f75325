"""The pages, in three groups that each list their own addresses."""
