-- What every campaign starts with. A declaration of the same kind and id replaces
-- one of these; declaring any race, calling or skill replaces that whole kind.
require "std_stats"
require "std_people"
require "std_skills"
require "std_world"
require "std_verbs"
require "std_sprites"
