"""Pure rules: a campaign goes in, and a new campaign, a question or a refusal comes out."""
