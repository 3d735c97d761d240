## What each computer says. It must hold in both games, and tell of no card.

duckling-says =
    { $moment ->
       *[start] Is it my turn? Oh, I hope so!
        [ahead] Look, Mum! I'm winning!
        [behind] Ooh, you're good at this.
        [overtook] Wait, am I ahead now?
        [overtaken] Oh! Where did my lead go?
        [won] I won? I won! Quack!
        [lost] That was fun! Again, again!
    }

rabbit-says =
    { $moment ->
       *[start] Quick, quick, let's start!
        [ahead] Catch me if you can!
        [behind] Hey, wait for me!
        [overtook] Hop, and I'm past you!
        [overtaken] I only stopped for a nap!
        [won] First over the line!
        [lost] Too hasty again. One more?
    }

tortoise-says =
    { $moment ->
       *[start] No hurry. We have all day.
        [ahead] One step at a time.
        [behind] I have been behind before.
        [overtook] Slow and steady, you see.
        [overtaken] You young things do rush.
        [won] Got there in the end.
        [lost] Well played. I'll catch up next time.
    }

cat-says =
    { $moment ->
       *[start] I suppose I could spare a game.
        [ahead] Purr. As it should be.
        [behind] I meant to do that.
        [overtook] Cats land on their feet.
        [overtaken] Hiss. That was my spot.
        [won] Naturally. Now scratch my ears.
        [lost] I wasn't really trying.
    }

fox-says =
    { $moment ->
       *[start] A friendly game? But of course.
        [ahead] Dear me, how did that happen?
        [behind] Enjoy it while it lasts.
        [overtook] You didn't see that coming.
        [overtaken] Clever. I don't like clever.
        [won] No hard feelings, I trust.
        [lost] Outfoxed! Don't tell anybody.
    }

wolf-says =
    { $moment ->
       *[start] The hunt begins.
        [ahead] I have your scent.
        [behind] Run. I like a chase.
        [overtook] Caught you.
        [overtaken] Grr. This one bites back.
        [won] The pack eats tonight.
        [lost] You lead the pack today.
    }

owl-says =
    { $moment ->
       *[start] Let us see what you have learnt.
        [ahead] Just as I calculated.
        [behind] Hoo. How instructive.
        [overtook] The night is my time.
        [overtaken] I must check my sums.
        [won] Study that one. It will repay you.
        [lost] The pupil has passed the teacher.
    }

dragon-says =
    { $moment ->
       *[start] Who wakes me? Sit, then.
        [ahead] Another coin for my hoard.
        [behind] A spark. Can you make a fire?
        [overtook] Did you think I was asleep?
        [overtaken] It is long since I felt that.
        [won] Come back in a hundred years.
        [lost] The hoard is yours. You earned it.
    }
