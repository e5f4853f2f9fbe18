<?xml version="1.0"?>
<!-- A puff of petals that stalls, then sinks. The gaps widen as it falls, so wait for it low down. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">-36</direction>
      <speed>2</speed>
      <bulletRef label="petal"/>
    </fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>2</speed>
          <bulletRef label="petal"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="petal">
    <action>
      <changeSpeed>
        <speed>0.4</speed>
        <term>35</term>
      </changeSpeed>
      <wait>50</wait>
      <changeSpeed>
        <speed>1.5</speed>
        <term>60</term>
      </changeSpeed>
    </action>
  </bullet>
</bulletml>
