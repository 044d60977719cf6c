/** Which parts make each lord. */
import type { COLLARS, HEADGEAR } from "./dress";
import { EYES, HEADS, SKINS } from "./heads";
import type { THINGS } from "./things";

export type Look = [
  head: keyof typeof HEADS,
  skin: keyof typeof SKINS,
  eyes: keyof typeof EYES,
  headgear: keyof typeof HEADGEAR,
  collar: keyof typeof COLLARS,
  thing: keyof typeof THINGS,
];

const LOOKS: Record<string, Record<string, Look>> = {
  soldier: {
    Recruiter: ["walrus", "umber", "fierce", "spike", "epaulettes", "banner"],
    Jailer: ["puffer", "sand", "fierce", "horns", "armour", "cage"],
    Seeker: ["angler", "slate", "round", "none", "scarf", "lens"],
    Assassin: ["mer", "ice", "fierce", "mask", "scarf", "dagger"],
    Commander: ["crab", "coral", "fierce", "crest", "armour", "trident"],
    Tamer: ["eel", "moss", "sly", "none", "cape", "whip"],
    Hunter: ["shark", "slate", "fierce", "fin", "armour", "harpoon"],
  },
  merchant: {
    "Ship Master": ["bearded", "teal", "calm", "bicorne", "epaulettes", "wheel"],
    Trader: ["catfish", "azure", "calm", "brim", "pearls", "scales"],
    Peddler: ["seahorse", "coral", "merry", "fez", "scarf", "wares"],
    Landlord: ["walrus", "rose", "glasses", "tall", "fur", "key"],
    Slaver: ["hammerhead", "slate", "fierce", "none", "armour", "shackle"],
    Shopkeeper: ["mer", "sand", "merry", "scallop", "pearls", "oyster"],
  },
  mage: {
    Shaman: ["turtle", "moss", "lit", "antlers", "fur", "shield"],
    Invoker: ["squid", "rose", "lit", "none", "cape", "hourglass"],
    Apprentice: ["puffer", "teal", "round", "wizard", "scarf", "book"],
    Oracle: ["mer", "azure", "shut", "moon", "robe", "orb"],
    Alchemist: ["octopus", "coral", "glasses", "none", "apron", "flask"],
    Illusionist: ["mer", "ice", "sly", "jester", "ruff", "cards"],
    "Master of Magic": ["bearded", "lilac", "lit", "bell", "cape", "staff"],
  },
  politician: {
    Opportunist: ["eel", "sand", "sly", "beret", "ruff", "dice"],
    Corruptor: ["octopus", "lilac", "sly", "tall", "pearls", "purse"],
    Traitor: ["shark", "ice", "sly", "hood", "robe", "mask"],
    Diplomat: ["mer", "umber", "calm", "wig", "epaulettes", "treaty"],
    Treasurer: ["puffer", "coral", "glasses", "visor", "fur", "coins"],
    Schemer: ["squid", "teal", "fierce", "none", "fur", "chess"],
  },
  farmer: {
    Keeper: ["crab", "coral", "calm", "bandana", "apron", "lantern"],
    Reaper: ["catfish", "slate", "lit", "hood", "scarf", "scythe"],
    Shepherd: ["mer", "teal", "calm", "wreath", "robe", "crook"],
    Miller: ["walrus", "umber", "merry", "toque", "apron", "mill"],
    Aquaculturalist: ["turtle", "moss", "glasses", "straw", "apron", "bowl"],
    Landowner: ["seahorse", "rose", "sly", "crown", "fur", "sheaf"],
  },
  ambassador: {
    Sage: ["octopus", "azure", "old", "halo", "robe", "map"],
    Hermit: ["crab", "coral", "old", "conch", "scarf", "shell"],
    Elder: ["bearded", "umber", "old", "crown", "fur", "coral"],
  },
};

/** A lord who is not in the table wears and holds what others of the guild do, as the name decides. */
export function lookOf(name: string, guild: string): Look {
  const fellows =
    Object.entries(LOOKS).find(([known]) => known === guild)?.[1] ?? Object.assign({}, ...Object.values(LOOKS));
  if (Object.hasOwn(fellows, name)) return fellows[name];
  let seed = 1;
  for (const letter of name) seed = (seed * 31 + (letter.codePointAt(0) ?? 0)) % 2147483647;
  const pick = <T>(from: T[]) => {
    seed = (seed * 48271) % 2147483647;
    return from[seed % from.length] as T;
  };
  const key = <T extends object>(parts: T) => pick(Object.keys(parts)) as keyof T;
  const fellow = () => pick(Object.values<Look>(fellows));
  return [key(HEADS), key(SKINS), key(EYES), fellow()[3], fellow()[4], fellow()[5]];
}
