<!-- A stream of needles straight down from each wing. Shoot it between bursts, or from between the two. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>2 + $rank * 5</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>2.5</speed>
          <bullet label="needle"/>
        </fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
</bulletml>
